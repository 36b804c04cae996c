/* Reads an expression. What is open waits on a stack of marks, and the values read so far on one of forms. */
#include "base/arithmetic.h"
#include "base/bits.h"
#include "base/tidy.h"
#include "shapes/forms/internal.h"

#include <ctype.h>
#include <string.h>

typedef enum { BRACE, BRACKET, BAR, TINY, MINY, MINUS, SWITCH, PLUS } MarkKind;

typedef struct {
  MarkKind kind;
  size_t first; /* How many values were there before it. */
  size_t bars;
} Pending;

typedef struct {
  Forms *forms;
  Context *context;
  const char *at;
  VECTOR(Pending) marks;
  FormList values, sides[2];
  bool wants_a_term;
} Reader;

static bool fail(Reader *self, const char *what) {
  return *self->at ? context_fail(self->context, FAULT_INPUT, "at '%.*s': %s", QUOTED, self->at, what)
                   : context_fail(self->context, FAULT_INPUT, "at its end: %s", what);
}

static void skip_spaces(Reader *self) {
  while (isspace((unsigned char)*self->at)) self->at++;
}

/* Any of some spellings, with spaces between. */
static bool accept(Reader *self, const char *spellings) {
  skip_spaces(self);
  for (size_t length = 0; (length = strcspn(spellings, " "));
       spellings += length + (spellings[length] == ' '))
    if (!strncmp(self->at, spellings, length)) {
      self->at += length;
      return true;
    }
  return false;
}

#define UP "^ \xE2\x86\x91"
#define DOWN "v \xE2\x86\x93"
#define STAR "* \xE2\x88\x97"
#define DASH "- \xE2\x88\x92"
#define PLUS_OR_MINUS "+- \xC2\xB1"

/* Gives the fallback where no digit comes next. */
static uint64_t read_digits(Reader *self, uint64_t fallback, uint64_t most) {
  uint64_t number = isdigit((unsigned char)*self->at) ? 0 : fallback;
  for (; isdigit((unsigned char)*self->at); self->at++) {
    const uint64_t digit = (uint64_t)(*self->at - '0');
    if (number > (most - digit) / 10) refuse_past_64_bits(self->context);
    number = context_ok(self->context) ? number * 10 + digit : 0;
  }
  return number;
}

static Dyadic read_fraction(Reader *self) {
  const char *start = self->at;
  Dyadic number = dyadic_of((int64_t)read_digits(self, 0, INT64_MAX));
  if (self->at > start && *self->at == '.')
    fail(self, "write a fraction over a power of 2, such as 1/2 or 5/4, in place of a decimal");
  if (self->at == start || !accept(self, "/")) return number;
  skip_spaces(self);
  uint64_t denominator = read_digits(self, 0, UINT64_MAX);
  if (count_bits(denominator) != 1) {
    self->at = start;
    fail(self, "the denominator must be a power of 2, as in 3/4, since play must end");
  }
  for (; denominator > 1; denominator /= 2) number = dyadic_half(self->context, number);
  return number;
}

static bool read_simple(Reader *self, bool is_negative, Form *form) {
  skip_spaces(self);
  const char *start = self->at;
  Simple simple = {read_fraction(self), 0, 0};
  if (is_negative) simple.number = dyadic_negative(simple.number);
  for (int64_t sign = 1; sign >= -1 && !simple.ups; sign -= 2)
    while (context_ok(self->context) && accept(self, sign > 0 ? UP : DOWN))
      if (!checked_add(simple.ups, sign * (int64_t)read_digits(self, 1, INT64_MAX), &simple.ups) ||
          simple.ups == INT64_MIN)
        refuse_past_64_bits(self->context);
  if (accept(self, STAR)) simple.nimber = (int64_t)read_digits(self, 1, INT64_MAX);
  *form = context_ok(self->context) ? form_of_simple(self->forms, simple) : ZERO;
  return self->at > start;
}

static void open_mark(Reader *self, MarkKind kind, size_t bars) {
  (void)VECTOR_PUSH(self->context, &self->marks, (Pending){kind, self->values.count, bars});
  self->wants_a_term = true;
}

static MarkKind last_kind(const Reader *self) { return VECTOR_LAST(&self->marks).kind; }

/* The values from `first` on give way to one game. Those from `middle` on are Right's options. */
static void make_game(Reader *self, size_t first, size_t middle) {
  self->sides[SOLVE_LEFT].count = self->sides[SOLVE_RIGHT].count = 0;
  for (size_t i = first; i < self->values.count; i++)
    (void)VECTOR_PUSH(self->context, &self->sides[i >= middle], self->values.items[i]);
  self->values.count = first;
  const Form form = form_of_options(self->forms, self->sides);
  (void)VECTOR_PUSH(self->context, &self->values, form);
}

static void make_switch(Reader *self, size_t first) {
  const size_t middle = self->values.count;
  for (size_t i = first; i < middle; i++) {
    const Form negative = form_negative(self->forms, self->values.items[i]);
    (void)VECTOR_PUSH(self->context, &self->values, negative);
  }
  make_game(self, first, middle);
}

static void negate_last(Reader *self) {
  VECTOR_LAST(&self->values) = form_negative(self->forms, VECTOR_LAST(&self->values));
}

static void make_tiny(Reader *self) {
  const size_t last = self->values.count - 1;
  negate_last(self);
  for (size_t i = 0; i < 2; i++) {
    const Form inner = VECTOR_LAST(&self->values);
    if (!VECTOR_PUSH(self->context, &self->values, inner)) return;
    self->values.items[last] = ZERO;
    make_game(self, last, last + 1);
  }
}

/* A term is whole, so the signs before it apply, and it is added to the terms before those. */
static void end_term(Reader *self) {
  self->wants_a_term = false;
  while (context_ok(self->context) && last_kind(self) >= TINY) {
    const Pending mark = self->marks.items[--self->marks.count];
    if (mark.kind == TINY || mark.kind == MINY) make_tiny(self);
    if (mark.kind == MINUS || mark.kind == MINY) negate_last(self);
    if (mark.kind == SWITCH) make_switch(self, mark.first);
    if (mark.kind != PLUS) continue;
    const Form term = self->values.items[--self->values.count];
    VECTOR_LAST(&self->values) = form_sum(self->forms, VECTOR_LAST(&self->values), term);
  }
}

/* The longest bar parts Left from Right, so shorter ones close first. */
static void close_bars(Reader *self, size_t bars) {
  while (context_ok(self->context) && last_kind(self) == BAR && VECTOR_LAST(&self->marks).bars <= bars) {
    const Pending bar = self->marks.items[--self->marks.count];
    if (bar.bars == bars)
      fail(self,
           "two bars of one length leave it unclear which parts Left from Right; double one, as in {2|1||0}");
    make_game(self, VECTOR_LAST(&self->marks).first, bar.first);
  }
}

static void close_brace(Reader *self) {
  const bool has_bar = last_kind(self) == BAR;
  close_bars(self, SIZE_MAX);
  if (last_kind(self) != BRACE || self->marks.count == 1)
    fail(self, last_kind(self) == BRACE ? "no { is open; remove the }" : "a ( is still open; add a )");
  if (!context_ok(self->context)) return;
  const size_t first = self->marks.items[--self->marks.count].first;
  if (!has_bar && (last_kind(self) != SWITCH || first == self->values.count))
    fail(self, "a game in braces needs a bar between Left's options and Right's, as in {1|0} or {|}");
  else if (!has_bar) {
    self->marks.count--;
    make_switch(self, first);
  }
  self->at++;
  end_term(self);
}

/* False where no bar, comma or closing bracket comes next. */
static bool read_punctuation(Reader *self) {
  const size_t bars = strspn(self->at, "|");
  if (*self->at == '}')
    close_brace(self);
  else if (last_kind(self) == BRACKET) {
    if (!accept(self, ")")) return false;
    self->marks.count--;
    end_term(self);
  } else if (bars) {
    close_bars(self, bars);
    open_mark(self, BAR, bars);
    self->at += bars;
  } else
    return self->wants_a_term = accept(self, ",");
  return true;
}

static bool accept_name(Reader *self, const char *name) {
  size_t length = 0;
  while (isalpha((unsigned char)self->at[length])) length++;
  if (!equals_in_any_case(self->at, length, name)) return false;
  self->at += length;
  return true;
}

/* A side may be empty, but nothing else. */
static void read_term(Reader *self) {
  const bool is_side_empty = (last_kind(self) == BRACE || last_kind(self) == BAR) &&
                             VECTOR_LAST(&self->marks).first == self->values.count;
  const bool is_switch = accept(self, PLUS_OR_MINUS), is_negative = !is_switch && accept(self, DASH);
  Form form = ZERO;
  skip_spaces(self);
  if (is_switch || (is_negative && !isdigit((unsigned char)*self->at)))
    open_mark(self, is_switch ? SWITCH : MINUS, 0);
  else if (accept(self, "{ ("))
    open_mark(self, self->at[-1] == '{' ? BRACE : BRACKET, 0);
  else if (accept_name(self, "tiny") || accept_name(self, "miny")) {
    open_mark(self, tolower((unsigned char)*(self->at - strlen("tiny"))) == 't' ? TINY : MINY, 0);
    if (!accept(self, "(")) fail(self, "its size goes in brackets, as in Tiny(2)");
    open_mark(self, BRACKET, 0);
  } else if (read_simple(self, is_negative, &form)) {
    if (VECTOR_PUSH(self->context, &self->values, form)) end_term(self);
  } else if (!accept(self, "+") && !(is_side_empty && *self->at != ',' && read_punctuation(self)))
    fail(self, "a game is due, such as 1/2, ^, *3 or {2|-1}");
}

/* The sign +- is left for the term. */
static void read_joint(Reader *self) {
  const char *before = self->at;
  if (accept(self, PLUS_OR_MINUS)) {
    self->at = before;
    open_mark(self, PLUS, 0);
  } else if (accept(self, "+"))
    open_mark(self, PLUS, 0);
  else if (accept(self, DASH)) {
    open_mark(self, PLUS, 0);
    open_mark(self, MINUS, 0);
  } else if (!read_punctuation(self))
    fail(self, "that is not expected here; put + or - between two games");
}

/* The outermost braces may be left out, as in 2|1. */
Form form_read(Forms *forms, const char *text) {
  Reader self = {forms, forms->context, .at = text};
  open_mark(&self, BRACE, 0);
  for (skip_spaces(&self); context_work(self.context, 1) && (*self.at || self.wants_a_term);
       skip_spaces(&self))
    (self.wants_a_term ? read_term : read_joint)(&self);
  if (context_ok(self.context)) close_bars(&self, SIZE_MAX);
  if (self.marks.count > 1)
    fail(&self, last_kind(&self) == BRACKET ? "a ( is still open; add a )" : "a { is still open; add a }");
  if (self.values.count > 1) fail(&self, "commas go between options; put those in braces, as in {0,*|0}");
  const Form form = context_ok(self.context) && self.values.count ? self.values.items[0] : ZERO;
  VECTOR_FREE(self.context, &self.marks);
  VECTOR_FREE(self.context, &self.values);
  for (size_t side = 0; side < 2; side++) VECTOR_FREE(self.context, &self.sides[side]);
  return form;
}
