/* Short messages. News and refusals float by; warnings and failures stand until they are dismissed.
 */
#pragma once

#include "src/view/card.h"

typedef enum { TOAST_NEWS, TOAST_REFUSAL, TOAST_WARNING, TOAST_FAILURE } ToastKind;

/* How long one that floats stays. */
Milliseconds toast_lifetime(const char *text);

/* The latest few that stand. */
typedef struct Problems Problems;

Problems *problems_new(void);
void problems_free(Problems *problems);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Problems, problems_free)

void problems_add(Problems *problems, ToastKind kind, const char *text);
void problems_dismiss(Problems *problems, const char *text);

/* Each has a local button, "dismiss", whose argument is its text. */
Cards problems_cards(Pool *pool, const Problems *problems);
