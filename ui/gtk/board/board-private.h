/* What the board's state shares with its drawing, its input and its accessible objects. */
#pragma once

#include "src/draw/marks.h"
#include "ui/gtk/board/board-view.h"
#include "ui/gtk/board/line-player.h"

/* Enough of what is drawn to tell which parts a change touches. */
typedef struct {
    guint32 points[BOARD_MAX_POINTS];
    struct {
        int line[2], stage, stones, verdict, judged;
        char sign[8];
    } wide; /* what reaches beyond one point */
} Sketch;

struct _BoardView {
    GtkDrawingArea parent;
    Hash match;
    Position position; /* `game` is NULL until the first is set */
    gboolean my_turn, keeps_cursor, dots, editing;
    int pointer, cursor, refused, earlier, hint, verdict; /* points, or POINT_NONE */
    guint16 numbers[BOARD_MAX_POINTS];
    Labels labels;
    char sign[8];
    LinePlayer *line; /* shown in place of the position, or NULL */

    GdkEventSequence *finger; /* the first one down, or NULL */
    int aimed;                /* the cursor when it landed */

    Position before;
    gint64 moved_at; /* frame time; 0 until the ripple's first frame */
    double seconds;
    guint ripple; /* the tick callback, while discs flip or captives leave */

    Sketch sketch;
    gboolean framed_turn;   /* `my_turn`, as the frame shows it */
    cairo_surface_t *field; /* at the present size, or NULL */
    Sprites sprites;
    gboolean contrast;
};

static inline const Position *board_shown(const BoardView *self)
{
    return self->line ? &self->line->position : &self->position;
}

BoardLayout board_layout(BoardView *self);

/* Brings the picture and the accessible objects up to date, if there is a change. */
void board_refresh(BoardView *self);
void board_move_mark(BoardView *self, int *mark, int point);

/* board-draw.c */
Marks board_marks(BoardView *self);
gboolean board_draw(GtkWidget *widget, cairo_t *cr);
void board_queue_changes(BoardView *self);
void board_drop_caches(BoardView *self);
void board_start_ripple(BoardView *self, const Position *from);

/* board-input.c */
void board_input_install(GtkWidgetClass *klass);
void board_aim(BoardView *self, int point); /* takes the keyboard, and puts the cursor there */
void board_choose(BoardView *self, int point);

/* board-accessible.c */
GType board_accessible_get_type(void);
void board_accessible_update(BoardView *board);
