/* The values of games in normal play, as canonical forms. Each is kept once, so equal games have one Form.
 * Nothing here recurses, as a form may be millions of moves deep. After a fault every result is ZERO. */
#ifndef FORMS_H
#define FORMS_H

#include "base/table.h"
#include "shapes/forms/dyadic.h"

typedef uint32_t Form;
enum { ZERO = 0 };

typedef solve_player Player;
static inline Player opponent(Player player) { return player == SOLVE_LEFT ? SOLVE_RIGHT : SOLVE_LEFT; }

static inline const char *player_name(Player player) { return player == SOLVE_LEFT ? "Left" : "Right"; }

/* 1 for Left, who likes large values, and -1 for Right. */
static inline int sign_of(Player player) { return player == SOLVE_LEFT ? 1 : -1; }

/* A number, plus a multiple of up, plus a nimber. Its options are made only when they are asked for. */
typedef struct {
  Dyadic number;
  int64_t ups, nimber;
} Simple;

typedef struct {
  Dyadic stops[2]; /* Where that player moves first. */
  union {
    Simple simple;
    struct {
      size_t first, counts[2]; /* Its options, Left's and then Right's. */
      uint64_t length; /* Of its printed form, once the options are in the order of that. Until then 0. */
    };
  };
  bool is_simple;
  Form negative; /* ZERO until it is known. */
} FormNode;

typedef VECTOR(Form) FormList;

/* All zeros but `context` is an empty store. */
typedef struct {
  Context *context;
  VECTOR(FormNode) nodes;
  FormList options;
  Table by_key;
  Table results; /* Of sums and the like. */
  VECTOR(struct Corner) corners;

  /* Room to work in. */
  Words key, tasks;
  FormList sides[2];
  VECTOR(struct Comparison) comparisons;
  VECTOR(uint64_t) compared;
  uint32_t drafts;
} Forms;

/* It must be opened before any other call. That may be done again and again. */
bool forms_open(Forms *forms);
void forms_free(Forms *forms);

static inline const FormNode *form_node(const Forms *forms, Form form) { return &forms->nodes.items[form]; }

static inline bool form_is_number(const Forms *forms, Form form) {
  const FormNode *node = form_node(forms, form);
  return node->is_simple && !node->simple.ups && !node->simple.nimber;
}

/* store.c */
Form form_of_simple(Forms *forms, Simple simple);
static inline Form form_of_number(Forms *forms, Dyadic number) {
  return form_of_simple(forms, (Simple){.number = number});
}
static inline Form form_of_nimber(Forms *forms, int64_t nimber) {
  return form_of_simple(forms, (Simple){.nimber = nimber});
}

uint64_t form_option_count(const Forms *forms, Form form, Player player);
Form form_option(Forms *forms, Form form, Player player, uint64_t index);

bool form_has_option(Forms *forms, Form form, Player player, Form option);

/* canonical.c: the value of the game with these options, Left's and Right's. The lists are used up. */
Form form_of_options(Forms *forms, FormList sides[2]);

/* order.c */
bool form_is_at_most(Forms *forms, Form a, Form b);

static inline bool form_wins_first(Forms *forms, Form form, Player player) {
  return !(player == SOLVE_LEFT ? form_is_at_most(forms, form, ZERO) : form_is_at_most(forms, ZERO, form));
}

/* sums.c */
Form form_sum(Forms *forms, Form a, Form b);
Form form_negative(Forms *forms, Form form);

/* The ordinal sum of 1, -1 or * with a game: a move in the first takes all of the second away. */
typedef enum { FOR_LEFT = 1, FOR_RIGHT = 2, FOR_EITHER = 3 } Base;
Form form_on_base(Forms *forms, Base base, Form form);

/* thermograph.c. A wall runs through its corners from the temperature -1 to the foot of the mast. */
typedef struct Corner {
  Dyadic temperature, at;
} Corner;

typedef struct {
  const Corner *corners[2]; /* Valid until the next thermograph is asked for. */
  size_t counts[2];
  Corner foot; /* The temperature, and the mean. */
} Thermograph;

bool form_thermograph(Forms *forms, Form form, Thermograph *thermograph);

/* print.c: equal games print the same bytes, and others never do. The length stops growing at 2^62. */
uint64_t form_length(Forms *forms, Form form);
void form_print(Forms *forms, Form form, Text *text);

/* Appends what books call it, such as +-1 or Tiny(2), where they have a shorter name. */
void form_nickname(Forms *forms, Form form, Text *text);

/* read.c: an expression, with sums and the notations of the books. */
Form form_read(Forms *forms, const char *text);

#endif
