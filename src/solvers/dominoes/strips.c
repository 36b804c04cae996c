/* A strip is its two lines, in the halves of one word. */
#include "solvers/dominoes/strips.h"

#include "base/bits.h"

enum { LINE = (1 << LONGEST_SIDE) - 1, COLUMN = 1 | 1 << LONGEST_SIDE };

bool strips_open(Strips *strips) {
  if (!strips->recent)
    strips->recent = allocate(strips->forms.context, 1 << RECENT_BITS, sizeof(RecentStrip));
  return strips->recent && forms_open(&strips->forms);
}

void strips_free(Strips *strips) {
  Context *context = strips->forms.context;
  if (!context) return;
  forms_free(&strips->forms);
  table_free(context, &strips->values);
  VECTOR_FREE(context, &strips->options);
  for (size_t side = 0; side < 2; side++) VECTOR_FREE(context, &strips->sides[side]);
  release(context, strips->recent);
}

static uint32_t columns_of(uint32_t cells) { return (cells | cells >> LONGEST_SIDE) & LINE; }

/* The first cell of each domino that lies along a line. */
static uint32_t along(uint32_t cells) { return cells & cells >> 1 & ~(UINT32_C(1) << (LONGEST_SIDE - 1)); }

static Form value_of_strip(Strips *strips, uint32_t cells);

static Form value_by_options(Strips *strips, uint32_t cells) {
  const uint32_t moves[] = {cells & cells >> LONGEST_SIDE, along(cells)}, dominoes[] = {COLUMN, 3};
  const size_t first = strips->options.count, lefts = count_bits(moves[SOLVE_LEFT]);
  for (size_t side = 0; side < 2; side++)
    for (uint32_t rest = moves[side]; rest; rest &= rest - 1) {
      const Form option = value_of_strip(strips, cells ^ dominoes[side] << lowest_bit(rest));
      (void)VECTOR_PUSH(strips->forms.context, &strips->options, option);
    }
  strips->sides[SOLVE_LEFT].count = strips->sides[SOLVE_RIGHT].count = 0;
  for (size_t i = first; i < strips->options.count; i++)
    (void)VECTOR_PUSH(strips->forms.context, &strips->sides[i >= first + lefts], strips->options.items[i]);
  strips->options.count = first;
  return form_of_options(&strips->forms, strips->sides);
}

/* It falls apart between two columns that no domino joins. */
static Form value_of_strip(Strips *strips, uint32_t cells) {
  if (!cells || !context_work(strips->forms.context, 1)) return ZERO;
  cells >>= lowest_bit(columns_of(cells));
  const Position key = {&(int64_t){cells}, 1};
  const uint64_t known = table_get(&strips->values, key);
  if (known) return (Form)(known - 1);
  const uint32_t joins = columns_of(along(cells)), first = cells & (joins ^ (joins + 1)) * COLUMN;
  const Form value = first == cells ? value_by_options(strips, cells)
                                    : form_sum(&strips->forms, value_of_strip(strips, first),
                                               value_of_strip(strips, cells ^ first));
  if (context_ok(strips->forms.context)) table_put(strips->forms.context, &strips->values, key, value + 1);
  return value;
}

static int16_t in_units(Dyadic number) {
  return (int16_t)(number.whole * ONE_MOVE + (int64_t)(number.fraction / (UINT64_MAX / ONE_MOVE + 1)));
}

static void refresh(Strips *strips, RecentStrip *slot, uint32_t cells) {
  Forms *forms = &strips->forms;
  const Form value = value_of_strip(strips, cells);
  Thermograph thermograph;
  if (context_ok(forms->context) && form_thermograph(forms, value, &thermograph))
    *slot = (RecentStrip){
        cells,
        value,
        {in_units(thermograph.foot.at),
         (int16_t)(form_is_number(forms, value) ? 0 : in_units(thermograph.foot.temperature) + 1)}};
}

/* It is of some other strip after a fault. */
static inline const RecentStrip *look_up(Strips *strips, const Lines *board, unsigned last, bool is_pair) {
  const uint32_t cells =
      board->lines[last] | (is_pair ? (uint32_t)board->lines[last - 1] << LONGEST_SIDE : 0);
  RecentStrip *slot = &strips->recent[cells * UINT32_C(0x9E3779B1) >> (32 - RECENT_BITS)];
  if (slot->cells != cells) refresh(strips, slot, cells);
  return slot;
}

static inline Cutting extended(Cutting cutting, Worth more, unsigned pair) {
  return (Cutting){{(int16_t)(cutting.worth.mean + more.mean),
                    (int16_t)(cutting.worth.heat > more.heat ? cutting.worth.heat : more.heat)},
                   cutting.pairs | pair};
}

/* Of all ways to cut the board into strips of one line or two, it takes the one with the greatest mean. */
Cutting strips_cut(Strips *strips, const Lines *board) {
  Cutting before = {{0}, 0}, best = {look_up(strips, board, 0, false)->worth, 0};
  for (unsigned i = 1; i < board->count; i++) {
    const Cutting alone = extended(best, look_up(strips, board, i, false)->worth, 0),
                  paired = extended(before, look_up(strips, board, i, true)->worth, 1U << i);
    before = best;
    best = paired.worth.mean >= alone.worth.mean ? paired : alone;
  }
  return best;
}

/* The sum of all the strips would be a large form, and seldom met again. Half of them are compared with the
 * negative of the rest. */
bool strips_win_by_value(Strips *strips, const Lines *board, Cutting cutting, bool moves_first) {
  enum { MOST_IN_A_HALF = 2 };
  Forms *forms = &strips->forms;
  Form values[LONGEST_SIDE], simple = ZERO, halves[] = {ZERO, ZERO};
  size_t count = 0;
  for (unsigned end = board->count; end > 0; end -= 1 + (cutting.pairs >> (end - 1) & 1)) {
    const Form value = look_up(strips, board, end - 1, cutting.pairs >> (end - 1) & 1)->value;
    if (form_node(forms, value)->is_simple)
      simple = form_sum(forms, simple, value);
    else
      values[count++] = value;
  }
  if (count > 2 * (size_t)MOST_IN_A_HALF) return false;
  for (size_t i = 0; i < count; i++)
    halves[2 * i >= count] = form_sum(forms, halves[2 * i >= count], values[i]);
  const Form gain = halves[0], loss = form_negative(forms, form_sum(forms, halves[1], simple));
  return moves_first ? !form_is_at_most(forms, gain, loss) : form_is_at_most(forms, loss, gain);
}
