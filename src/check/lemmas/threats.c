/* Lemma 9: the builder wins, with the breaker to move. Each line stands for a win of a builder who owns some
 * cells, where the breaker has none of a zone. A copy is one. A threat is one, with the builder to move, if
 * after its claim no single cell spoils all the wins that it cites. The last line is the same with no claim.
 */
#include "check/argument.h"
#include "shapes/claims.h"

enum { WINDOW_CELLS = 64 };

typedef struct {
  uint64_t owned, zone;
} Win;

static bool is_copy(Note note, Window window, const Words *copies, Win *win) {
  for (size_t i = 0; i < note.count; i++) {
    if (!is_below(note.numbers[i], window.size.column * window.size.row)) return false;
    win->owned = win->zone |= UINT64_C(1) << note.numbers[i];
  }
  for (size_t i = 0; i < copies->count; i++)
    if ((uint64_t)copies->items[i] == win->zone) return true;
  return false;
}

static bool is_threat(Note note, const Win *earlier, size_t count, Win *win) {
  const size_t first = note.kind == NOTE_THREAT;
  if (note.count <= first || (first && !is_below(note.numbers[0], WINDOW_CELLS))) return false;
  const uint64_t claimed = first ? UINT64_C(1) << note.numbers[0] : 0;
  uint64_t common = UINT64_MAX;
  for (size_t i = first; i < note.count; i++) {
    if (!is_below(note.numbers[i], (int64_t)count)) return false;
    const Win cited = earlier[note.numbers[i]];
    *win = (Win){win->owned | (cited.owned & ~claimed), win->zone | cited.zone | claimed};
    common &= cited.zone;
  }
  return !(common & ~win->owned & ~claimed);
}

bool threats_hold(const Certificate *certificate, const Structure *structure, Position position) {
  Context *context = certificate->context;
  const size_t count = certificate->argument.notes.count;
  const Note frame = count > 1 ? note_at(certificate, 0) : (Note){0};
  if (!structure->build || !is_note(frame, NOTE_WINDOW, 4) || !is_below(frame.numbers[2] - 1, WINDOW_CELLS) ||
      !is_below(frame.numbers[3] - 1, WINDOW_CELLS / frame.numbers[2]))
    return false;
  const Claims claims = claims_view(structure->build, position);
  const Window window = {{frame.numbers[0], frame.numbers[1]}, {frame.numbers[2], frame.numbers[3]}};
  Win *wins = allocate(context, count, sizeof *wins);
  Words copies = {0};
  bool holds = wins && claims_mover(claims) == BREAKER && window_copies(context, claims, window, &copies);
  for (size_t i = 0; holds && i + 1 < count && context_work(context, 1); i++) {
    const Note note = note_at(certificate, i + 1);
    holds =
        i + 2 < count && note.kind == NOTE_COPY
            ? is_copy(note, window, &copies, &wins[i])
            : note.kind == (i + 2 < count ? NOTE_THREAT : NOTE_THREATS) && is_threat(note, wins, i, &wins[i]);
  }
  const uint64_t builder = window_owned(claims, window, BUILDER);
  holds = holds && !(wins[count - 2].owned & ~builder) &&
          !(wins[count - 2].zone & ~builder & ~window_owned(claims, window, UNCLAIMED));
  release(context, wins);
  VECTOR_FREE(context, &copies);
  return holds;
}
