/* At the temperature t each move is taxed by t. Left's scaffold is the best right wall of her options, less
 * the tax, and Right's likewise. They are the walls until they meet, and above that stands the mast. Every
 * slope is 0, 1 or -1. */
#include "base/arithmetic.h"
#include "shapes/forms/internal.h"

typedef VECTOR(Corner) Line;

/* Past its last corner a line keeps the slope `last`. */
typedef struct {
  const Corner *corners;
  size_t count;
  int last;
} Wall;

static int slope_after(Wall wall, size_t index) {
  return index + 1 < wall.count ? dyadic_compare(wall.corners[index + 1].at, wall.corners[index].at)
                                : wall.last;
}

static Dyadic moved(Context *context, Dyadic at, int slope, Dyadic by) {
  return slope ? (slope > 0 ? dyadic_add : dyadic_subtract)(context, at, by) : at;
}

/* One wall, as it is followed upwards. */
typedef struct {
  Wall wall;
  size_t index;
  Dyadic at;
  int slope;
} Climber;

static void climb_to(Context *context, Climber *self, Dyadic temperature) {
  const Corner *corners = self->wall.corners;
  while (self->index + 1 < self->wall.count &&
         dyadic_compare(corners[self->index + 1].temperature, temperature) <= 0)
    self->index++;
  self->slope = slope_after(self->wall, self->index);
  self->at = moved(context, corners[self->index].at, self->slope,
                   dyadic_subtract(context, temperature, corners[self->index].temperature));
}

/* The next temperature at which either has a corner, or they meet. False where there is none. */
static bool find_event(Context *context, const Climber pair[2], Dyadic *temperature) {
  const Dyadic gap = dyadic_subtract(context, pair[0].at, pair[1].at),
               size = dyadic_sign(gap) < 0 ? dyadic_negative(gap) : gap;
  const int closing = dyadic_sign(gap) * (pair[1].slope - pair[0].slope);
  bool has_event = closing > 0;
  if (has_event)
    *temperature = dyadic_add(context, *temperature, closing == 2 ? dyadic_half(context, size) : size);
  for (size_t i = 0; i < 2; i++) {
    if (pair[i].index + 1 == pair[i].wall.count) continue;
    const Dyadic corner = pair[i].wall.corners[pair[i].index + 1].temperature;
    if (!has_event || dyadic_compare(corner, *temperature) < 0) *temperature = corner;
    has_event = true;
  }
  return has_event && context_work(context, 1);
}

/* A point in line with the last two takes the place of the last. */
static void extend(Context *context, Line *line, Corner corner) {
  const Corner *end = VECTOR_END(line);
  if (line->count >= 2 && dyadic_compare(corner.at, end[-1].at) == dyadic_compare(end[-1].at, end[-2].at))
    line->count--;
  (void)VECTOR_PUSH(context, line, corner);
}

/* Of two walls that end upright, the one further to the player's side at each temperature. */
static void take_outer(Context *context, Player player, Wall a, Wall b, Line *outer) {
  Climber pair[] = {{.wall = a}, {.wall = b}};
  Dyadic temperature = dyadic_of(-1);
  outer->count = 0;
  do {
    for (size_t i = 0; i < 2; i++) climb_to(context, &pair[i], temperature);
    extend(context, outer,
           (Corner){temperature, pair[sign_of(player) * dyadic_compare(pair[0].at, pair[1].at) < 0].at});
  } while (find_event(context, pair, &temperature));
}

/* Past two ups, or past *2, a larger multiple has the same thermograph. */
static Form stand_in(Forms *forms, Form form) {
  const FormNode *node = form_node(forms, form);
  return node->is_simple
             ? form_of_simple(forms, (Simple){node->simple.number, maximum(minimum(node->simple.ups, 2), -2),
                                              minimum(node->simple.nimber, 2)})
             : form;
}

/* The walls are kept one after the other. Each has a first entry that holds its length. */
static bool recall(const Forms *forms, Form form, Thermograph *thermograph) {
  const uint64_t found = table_get(&forms->results, RESULT_KEY(OF_A_THERMOGRAPH, form, 0));
  if (!found) return false;
  const Corner *corner = forms->corners.items + found - 1;
  for (size_t side = 0; side < 2; corner += 1 + thermograph->counts[side++]) {
    thermograph->counts[side] = (size_t)corner->at.whole;
    thermograph->corners[side] = corner + 1;
  }
  thermograph->foot = corner[-1];
  return true;
}

static bool find_scaffold(Forms *forms, Form form, Player player, Line *scaffold) {
  Context *context = forms->context;
  Line spare = {0};
  bool has_all = true;
  for (uint64_t i = 0; i < form_option_count(forms, form, player) && context_work(context, 1); i++) {
    const Form option = stand_in(forms, form_option(forms, form, player, i));
    Thermograph known;
    has_all &= recall(forms, option, &known) || forms_ask(forms, option, ZERO);
    if (!has_all) continue;
    const Wall wall = {known.corners[opponent(player)], known.counts[opponent(player)], 0};
    const Line before = *scaffold;
    take_outer(context, player, wall, before.count ? (Wall){before.items, before.count, 0} : wall, &spare);
    *scaffold = spare;
    spare = before;
  }
  for (Corner *corner = scaffold->items; corner < VECTOR_END(scaffold); corner++)
    corner->at = moved(context, corner->at, -sign_of(player), corner->temperature);
  VECTOR_FREE(context, &spare);
  return has_all && context_ok(context);
}

static void keep(Forms *forms, Form form, const Line walls[2]) {
  Context *context = forms->context;
  const size_t first = forms->corners.count;
  for (size_t side = 0; side < 2; side++) {
    (void)VECTOR_PUSH(context, &forms->corners, (Corner){.at = dyadic_of((int64_t)walls[side].count)});
    for (const Corner *corner = walls[side].items; corner < VECTOR_END(&walls[side]); corner++)
      if (dyadic_fits(context, corner->temperature) && dyadic_fits(context, corner->at))
        (void)VECTOR_PUSH(context, &forms->corners, *corner);
  }
  if (context_ok(context))
    table_put(context, &forms->results, RESULT_KEY(OF_A_THERMOGRAPH, form, 0), first + 1);
}

static void raise_walls(Context *context, const Line scaffolds[2], Line walls[2]) {
  Climber pair[] = {{.wall = {scaffolds[0].items, scaffolds[0].count, -1}},
                    {.wall = {scaffolds[1].items, scaffolds[1].count, 1}}};
  Dyadic temperature = dyadic_of(-1);
  do
    for (size_t side = 0; side < 2; side++) {
      climb_to(context, &pair[side], temperature);
      extend(context, &walls[side], (Corner){temperature, pair[side].at});
    }
  while (dyadic_compare(pair[SOLVE_LEFT].at, pair[SOLVE_RIGHT].at) > 0 &&
         find_event(context, pair, &temperature));
}

/* An integer is all mast. */
static bool find_thermograph(Forms *forms, Form form, Form unused) {
  Context *context = forms->context;
  const Dyadic stop = form_node(forms, form)->stops[SOLVE_LEFT];
  const bool is_integer = form_is_number(forms, form) && !stop.fraction;
  Line scaffolds[2] = {{0}, {0}}, walls[2] = {{0}, {0}};
  bool has_all = true;
  (void)unused;
  if (recall(forms, form, &(Thermograph){.counts = {0}})) return true;
  for (Player player = SOLVE_LEFT; player <= SOLVE_RIGHT; player++)
    has_all &= is_integer ? VECTOR_PUSH(context, &walls[player], (Corner){dyadic_of(-1), stop})
                          : find_scaffold(forms, form, player, &scaffolds[player]);
  if (has_all && scaffolds[0].count && scaffolds[1].count) raise_walls(context, scaffolds, walls);
  if (has_all) keep(forms, form, walls);
  for (size_t side = 0; side < 2; side++) {
    VECTOR_FREE(context, &scaffolds[side]);
    VECTOR_FREE(context, &walls[side]);
  }
  return has_all;
}

bool form_thermograph(Forms *forms, Form form, Thermograph *thermograph) {
  form = stand_in(forms, form);
  forms_recur(forms, find_thermograph, form, ZERO);
  return context_ok(forms->context) && recall(forms, form, thermograph);
}
