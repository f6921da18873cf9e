/* Getting in: by the code, by a token, or as an earlier guest once the host agrees. */
#pragma once

#include "ui/web/server/logic/house.h"
#include "ui/web/server/logic/throttle.h"

typedef struct {
    House *house;
    Callers *callers;
    Throttle *throttle;
    char *code; /* NULL while the door is shut */
} Admission;

/* Responds to any request of a caller that is not inside. */
void admission_hear(Admission *admission, Caller *caller, Knock knock, const json_t *request);

void admission_set_code(Admission *admission, const char *code);

/* The host's answer to whoever shows that number. */
void admission_decide(Admission *admission, const char *number, gboolean allow);

/* Those who wait for one, for the host. */
json_t *admission_json(const Admission *admission);
