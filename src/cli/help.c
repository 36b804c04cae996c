/* Help, all of it made from the tables of games and options. */
#include "cli/session.h"

#include <ctype.h>
#include <string.h>

enum { LINE_WIDTH = 80, NAME_WIDTH = 22 };

/* Continues a line that has reached the column `margin`. */
static void print_wrapped(FILE *out, const char *text, int margin) {
  for (int column = margin; *text;) {
    const int length = (int)strcspn(text, " ");
    if (column > margin && column + 1 + length > LINE_WIDTH) {
      print(out, "\n%*s", margin, "");
      column = margin;
    }
    print(out, "%s%.*s", column > margin ? " " : "", length, text);
    column += length + (column > margin);
    text += length + (text[length] == ' ');
  }
  put(out, "\n");
}

static void print_entry(FILE *out, const char *dashes, const char *name, const char *argument,
                        const char *help) {
  const int width = (int)(2 + strlen(dashes) + strlen(name) + 1 + strlen(argument));
  print(out, "  %s%s %s%*s", dashes, name, argument, width < NAME_WIDTH ? NAME_WIDTH - width : 1, "");
  print_wrapped(out, help, NAME_WIDTH);
}

static void print_parameter(FILE *out, const solve_field *parameter) {
  const char *name = text_of(parameter, "name"), *argument = text_of(parameter, "argument"),
             *help = text_of(parameter, "help");
  char capitals[NAME_WIDTH] = {0};
  for (size_t i = 0; name[i] && i + 1 < sizeof capitals; i++)
    capitals[i] = (char)toupper((unsigned char)name[i]);
  if (number_of(parameter, "bare"))
    print_entry(out, "", !strcmp(argument, "N...") ? argument : capitals, "", help);
  else
    print_entry(out, "--", name, argument, help);
}

void print_usage(FILE *out, const solve_field *catalogue) {
  (void)catalogue;
  put(out, "solve: who wins a combinatorial game, and how\n\n"
           "  solve GAME PARAMETERS [OPTIONS]  one question; + adds games, and - subtracts\n"
           "  solve rules FILE NUMBERS         a game of your own\n"
           "  solve play QUESTION              play it against the program\n"
           "  solve batch FILE [OPTIONS]       one question a line; - is standard input\n"
           "  solve verify FILE                check a certificate that --proof wrote\n"
           "  solve split QUESTION             its parts, as a batch file for many machines\n"
           "  solve join PARTS ANSWERS...      its answer, from theirs\n\n"
           "A number may be an expression (10^18), a range (1..60) or an open range (1..).\n\n"
           "Examples:\n"
           "  solve hotel --cap 3 --rooms 17 --explain\n"
           "  solve hotel --cap 3 --rooms 1..200 --claim 'first iff rooms mod 3 == 2'\n"
           "  solve chomp --board 3x4 + piles 2 5 --misere --all-moves\n\n"
           "More:\n"
           "  solve list                       the games\n"
           "  solve help GAME                  its rules and parameters\n"
           "  solve help options               every option, and the exit codes\n"
           "  solve help expressions           how to write a claim\n"
           "  solve help rule-files            how to state a game\n");
}

void print_options(FILE *out, const solve_field *catalogue) {
  put(out, "Options apply to the whole question. 'solve help GAME' gives a game's own.\n\n");
  for (const solve_field *option = first_of(catalogue, "options"); option; option = option->next)
    print_parameter(out, option);
  print_entry(out, "--", "first, --second", "", "with play: the side that you take");
  print_entry(out, "--", "depth", "N", "with split: how many moves are played (1)");
  print_entry(out, "--", "version", "", "print the version");
  put(out, "\nExit codes: 0 answered; 1 a claim, strategy or certificate fails;\n2 bad input; 3 time or "
           "memory ran out.\n");
}

void print_expressions(FILE *out, const solve_field *catalogue) {
  (void)catalogue;
  put(out, "Expressions are exact 64-bit integers. True is 1 and false is 0.\n\n"
           "Operators, from loosest to tightest:\n"
           "  if C then A else B;  iff;  implies;  or;  and;  not;\n"
           "  == != < <= > >= in {SET};  xor;  + -;  * / mod;  unary -;  ^ (a power)\n"
           "  / and mod round down. Comparisons do not chain.\n\n"
           "Functions:\n"
           "  min max abs gcd nimsum isqrt pow popcount bitand bitor bit(x,i) valuation(x,p)\n"
           "  zeckendorf odd even prime square fibonacci power(x,base) divides(d,x)\n\n"
           "Names:\n"
           "  each number parameter (rooms, rows), bare numbers as a, b, c, and each --for;\n"
           "  in --claim, --where and --total also first, second, draw, left, right, value,\n"
           "  score and remoteness.\n\n"
           "A SET is a comma list of expressions, ranges, squares, fibonacci, primes,\n"
           "powers(b) and divisors(x).\n\n"
           "  solve piles 0..40 0..40 --take 1..3 --claim 'value == (a mod 4) xor (b mod 4)'\n");
}

void print_rule_files(FILE *out, const solve_field *catalogue) {
  put(out, "A rule file states a game. For Kayles, save these two lines as kayles.rules:\n\n"
           "  position n\n"
           "  move i | n - k - i   for k in 1, 2   for i in 0..n - k\n\n"
           "and check that they say what you meant: solve rules kayles.rules 5 --options\n\n"
           "Lines (# begins a comment, and an indented line goes on from the one above):\n"
           "  position FIELD, ...       NAME, list NAME, bag NAME or grid NAME\n"
           "  given NAME = EXPR         a constant, which --set NAME=EXPR overrides\n"
           "  let NAME(ARG, ...) = EXPR a shorthand, with or without arguments\n"
           "  start EXPR, ...           the position when the question gives none\n"
           "  move EXPR, ... [| EXPR, ...]... [for NAME in SET]... [if EXPR]\n"
           "      [gains EXPR] [again EXPR] [says \"TEXT {EXPR}\"]\n"
           "  left move ...;  right move ...   a move for that player only\n"
           "  end if EXPR;  winner EXPR if EXPR;  draw if EXPR;  score EXPR;  misere;  loops\n\n"
           "turn is 1 when the player who began is to move, else 2.\n\n"
           "Lists and grids: [1, 2]  [1..n]  [E for x in SET if C]  xs[i]  g[r, c]  xs + ys");
  size_t count = 0;
  for (const solve_field *each = first_of(catalogue, "functions"); each; each = each->next)
    print(out, "%s  %s%s", count++ % 5 ? "" : "\n", text_of(each, "name"), text_of(each, "argument"));
  put(out, "\n");
}

void print_games(FILE *out, const solve_field *catalogue) {
  enum { MARGIN = 12 };
  for (const solve_field *game = first_of(catalogue, "games"); game; game = game->next) {
    const char *name = text_of(game, "name");
    print(out, "%-*s", MARGIN, name);
    if (strlen(name) >= MARGIN) print(out, "\n%*s", MARGIN, "");
    print_wrapped(out, text_of(game, "rules"), MARGIN);
    print(out, "%*s$ solve %s\n", MARGIN, "", text_of(game, "example"));
  }
  put(out, "\n'solve help GAME' gives a game's parameters, and how its moves are written.\n");
}

void print_game(FILE *out, const solve_field *catalogue) {
  const solve_field *game = first_of(catalogue, "games");
  const char *alias = text_of(game, "alias");
  print(out, "%s%s%s\n\n", text_of(game, "name"), alias ? ", also " : "", alias ? alias : "");
  print_wrapped(out, text_of(game, "rules"), 0);
  put(out, "\nParameters:\n");
  for (const solve_field *each = first_of(game, "parameters"); each; each = each->next)
    print_parameter(out, each);
  put(out, "\nA move:   ");
  print_wrapped(out, text_of(game, "notation"), (int)strlen("A move:   "));
  print(out, "Example:  solve %s\n", text_of(game, "example"));
}
