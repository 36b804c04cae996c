#include "generator.h"

#include "harness.h"

#include <stdlib.h>
#include <string.h>

#define PIECE "--piece <king|knight|bishop|rook|queen|wazir>"
#define STONES "<L|R|L|R|.><L|R><L|R|L|R|#><L|R>"
#define FROGS "<T|T|F|.><T|F|.><T|F|F|.>"
#define STALK "<L|R|E><|L|R|E><|L|R>"
#define VALUE "<<-3..3>/<1|2|4>|^|v*|*<0..3>|+-<0..2>>"
#define EXAMPLE "rules examples/rules/"

const char *const GAME_TEMPLATES[] = {
    "cuts --board <1..5>x<1..5> <|--notch <0..3>>",
    "cuts --board <2..3>x<2..9>",
    "cuts --shape <figure>",
    "cards --upper <1..20> --lower <10..40>",
    "hotel --cap <1..9> --rooms <0..30>",
    "hotel --cap <4..12> --guests 1,<1..4>,<1..4>,<1..4>,<1..2>,<0..2>,<0..4>,<0..1>",
    "rooks --board <1..30>x<1..30>",
    "kings --board <9..30>x<9..30> <|--at <a|b|c|f|i><1..9>>",
    "queens --board <1..30>x<1..30>",
    "knights --board <4..14>x<4..14> <|--at <a|b|c|d><1..4>>",
    "chomp --board <1..6>x<1..6>",
    "chomp --lengths <8..12>,<5..8>,<3..5>,<1..3>,<0..1>",
    "wythoff <0..60> <0..60>",
    "piles <0..12> <0..9> <|<0..6>> <|--take 1..<1..6>>",
    "piles <0..400> --take <1..4>,<1..9>,<1..20>",
    "piles <0..30> <0..15> --take "
    "<squares|primes|fibonacci|'powers(2)'|'divisors(pile)'|1,pile/2|1..pile/3|2..5>",
    "euclid <0..200> <0..200>",
    "split-all <1..12> <|<1..5>>",
    "octal <0|0|4>.<0..7><0..7><|<0..7>|<0..7><0..7>> <0..18> <|<0..6>>",
    "octal 0.<0..7><0..7><|<0..7>> <19..300> --normal",
    "grundy <0..22> <|<0..8>>",
    "diagonals <3..16> <|<3..7>>",
    "counting --target <60..260> --from <0..60> --steps <1..3> <|--carry>",
    "divisors <1..400>",
    "place " PIECE " --board <1..4>x<1..5>",
    "place " PIECE " --shape <figure>",
    "place --graph examples/petersen.txt",
    "place --piece <0..3>,<1..4> --board <1..4>x<1..5> <|--torus>",
    "place --vertices 1..<1..12> --edge '<divides(a, b)|square(a + b)|b - a in {<1..2>, <3..5>}>'",
    "cram --vertices 1..<1..10> --edge '<divides(a, b)|prime(a + b)|b - a in {1, <3..5>}>'",
    "cram --tile '<###|##/#.|#./.#|##/##>' <|--tile '##'> --board <1..3>x<1..4> <|--torus>",
    "walk " PIECE " --board <1..3>x<1..3> <|--from a1>",
    "walk --vertices 1..<1..9> --edge '<divides(a, b)|(a * b + a) mod <3..5> == 1>' <|--directed> <|--from "
    "1>",
    "build --tile '<###|##/#.|#./.#|##/##>' --board <1..3>x<1..3> <|--torus>",
    "cram --board <1..4>x<1..4>",
    "cram --shape <figure>",
    "stones --spaces <1..7>",
    "digits --length <1..12> --digits <0..9>,<0..9>,<0..9> --modulus <1..30>",
    "discard <--n <1..3>|--n 3 --hand <1..2>,<3..4>,<5..6>|--n 4 --hand <1..2>,<3..5>,<6..7>,8>",
    "domineering --board <1..4>x<1..4> <|--right>",
    "domineering --shape <figure> <|--right>",
    "clobber --board <1..2>x<1..5> <|--right>",
    "clobber --shape " STONES "/" STONES "/" STONES,
    "clobber --shape " STONES STONES STONES " <|--right>",
    "col --<board <1..3>x<1..3>|shape #<#|L|R|.>##/<#|L>##<#|R|.>|vertices 1..<1..7> --edge 'prime(a + b)'>",
    "snort --<board <1..3>x<1..3>|shape #<#|L|R|.>##/<#|L>##<#|R|.>|graph examples/petersen.txt>",
    "amazons --shape <L|#>#<#|.|R>/<#|.>L#/R<#|.><#|.> <|--right>",
    "toads-and-frogs " FROGS FROGS FROGS " <|--right>",
    "hackenbush " STALK " " STALK STALK " <|--right>",
    "hackenbush --graph examples/house.edges <|--right>",
    "piles <0..30> <0..9> --take-left <1..3>,<2..6> <|--take-right <1..4>,<1..7>> <|--right>",
    "game '" VALUE " + +-{" VALUE "," VALUE "} - Tiny(" VALUE ")' --normal <|--right>",
    EXAMPLE "<cutcake.rules <1..5> <1..5>|nogo.rules --board <1..2>x<1..3>|konane.rules> <|--right>",
    EXAMPLE "<kayles.rules <0..16>|wythoff.rules <0..15> <0..15>|tokens.rules <0..99> --set bite=<2..9>>",
    EXAMPLE "<chomp.rules <4..6> <2..4> <0..2>|hotel.rules --set cap=<2..6> --set n=<0..16>>",
    EXAMPLE "<coins.rules <-9..9> <-9..9> <0..9> <0..9> <|<0..9>>|dots-and-boxes.rules --set high=1 --set "
            "wide=<1..2>>",
    EXAMPLE "put-or-take.rules <0..40> --set ceiling=<40..90>",
    EXAMPLE "<noughts-and-crosses|hex>.rules --shape <10|01|00>0/<02|20><0..1>/<0..2>00",
    NULL};

/* A misère sum is solved as one game, so its parts must be smaller. */
static const char SUMMAND[] =
    "<cuts --board <2..3>x<2..4>|cards --upper <1..4> --lower <5..8>|hotel --cap <2..5> --rooms <0..8>"
    "|<rooks|kings|queens|knights> --board <1..5>x<1..5>|chomp --board <1..2>x<1..4>|wythoff <0..5> <0..5>"
    "|piles <0..9> <|--take 1..<1..4>|--take <1..3>,<2..5>>|euclid <0..20> <0..9>|split-all <1..8>"
    "|octal 0.<0..7><0..7> <0..8>|grundy <0..9>|diagonals <3..8>|counting --target <0..25> --steps 2"
    "|divisors <1..24>|place " PIECE
    " --board <1..3>x<1..3>|cram --board <1..2>x<1..4>|stones --spaces <1..4>"
    "|domineering --board <1..3>x<2..3>|clobber --shape " STONES "|hackenbush " STALK "|toads " FROGS FROGS
    "|snort --board 1x<1..4>"
    "|" EXAMPLE "kayles.rules <0..6>>";

static const char RANGE[] =
    "<hotel --cap <2..4>..<4..6> --rooms <0..14>|piles <0..9>..<9..40> --take <1..3>,<2..7>"
    "|chomp --rows 1..<1..3> --cols <1..2>..<2..5>|octal 0.<0..7><0..7> <0..4>..<4..12>"
    "|wythoff <0..3>..<3..6> n+<0..4> --for n=0..<0..4>|cram --rows <1..2> --cols 1..<1..7>>";

static char *add_figure(char *to) {
  const int64_t rows = random_between(2, 4), cols = random_between(3, 18 / rows);
  for (int64_t i = 0; i + 1 < rows * (cols + 1); i++)
    *to++ = (char)(i % (cols + 1) == cols ? '/' : random_between(0, 5) ? '#' : '.');
  return to;
}

/* The next | or > at this depth, or the end. */
static const char *end_of_choice(const char *from) {
  for (int depth = 0; *from && (depth > 0 || !strchr("|>", *from)); from++)
    depth += (*from == '<') - (*from == '>');
  return from;
}

static char *add_choice(const char *from, char *to);

static char *add_one_of(const char *from, char *to) {
  char *rest = NULL;
  const int64_t least = strtoll(from, &rest, 10);
  if (rest > from && !strncmp(rest, "..", 2))
    return to + sprintf(to, "%" PRId64, random_between(least, strtoll(rest + 2, NULL, 10)));
  if (!strncmp(from, "figure>", strlen("figure>"))) return add_figure(to);
  const char *chosen = from;
  for (int64_t seen = 1; *(from = end_of_choice(from)) == '|'; seen++) {
    from++;
    if (random_between(0, seen) == 0) chosen = from;
  }
  return add_choice(chosen, to);
}

static char *add_choice(const char *from, char *to) {
  for (const char *end = end_of_choice(from); from < end; from++)
    if (*from == '<') {
      to = add_one_of(from + 1, to);
      do from = end_of_choice(from + 1);
      while (*from == '|');
    } else
      *to++ = *from;
  return to;
}

const char *fill_in(const char *template) {
  char text[4096];
  *add_choice(template, text) = '\0';
  return format("%s", text);
}

const char *fill_in_rules(const char *template) {
  char *text = (char *)fill_in(template);
  for (char *at = text; (at = strpbrk(at, "$@~"));) *at = (char)(*at == '$' ? '<' : *at == '@' ? '>' : '|');
  return text;
}

const char *random_question(void) {
  const int64_t kind = random_between(0, 19);
  if (kind == 0) return fill_in(RANGE);
  if (kind > 5) return fill_in(GAME_TEMPLATES[random_between(0, COUNT_OF(GAME_TEMPLATES) - 2)]);
  const char *sum = fill_in(SUMMAND);
  for (int more = kind == 1 ? 2 : 1; more > 0; more--)
    sum = format("%s %s %s", sum, fill_in("<+|+|->"), fill_in(SUMMAND));
  return sum;
}
