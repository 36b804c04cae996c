/* Certificates of version 2. */
#include "harness.h"

#include <stdlib.h>
#include <string.h>

#define PROOF SCRATCH "proof.txt"
#define RULES SCRATCH "game.rules"
#define HEAD "solve certificate 2\n"

static const struct {
  const char *rules, *words, *text;
} PROVABLE[] = {
    {"position n\nmove n - k for k in 1..n / 2", "0..", "n + 1 is a power of 2"},
    {"position n\nmove n - k for k in 1, 3, 4", "1.. --misere", "n mod 7 is 1 or 3"},
    {"position n\nmove n - k for k in 1, primes(n)", "0.. --value", "period 4"},
    {"position n\nmove n - k for k in 1..n\nmove k | n - k for k in 1..n - 1", "0..",
     "second player wins when n is 0"},
    {"position a, b\nmove a - 1, b\nmove a, b - 1\nmove a - 1, b - 1", "0.. 0..", "a is even and b is even"},
    {"position n, most\nmove n - k, 2 * k for k in 1..min(n, most)", "1.. 1..", "Fibonacci numbers"},
    {"position n\nmove n - k for k in 1, 2\nwinner 2 if n <= 1", "0..", "player"},
    {"position n\ngiven top = 9\nstart 0\nmove n + k for k in 1..2 if n + k <= top", "--set top=1..",
     "top mod 3 is 0"},
    {"position n\nmove i | n - 2 - i for i in 0..n - 2", "1.. --value", "period 34"}};

static char *certify(size_t index) {
  write_file(RULES, format("%s\n", PROVABLE[index].rules));
  expect(format("rules '" RULES "' %s --summary --proof '" PROOF "'", PROVABLE[index].words), 0, "proved");
  return read_file(PROOF);
}

TEST(a_law_verifies) {
  for (size_t i = 0; i < COUNT_OF(PROVABLE); i++) {
    char *text = certify(i);
    assert_memory_equal(text, HEAD, strlen(HEAD));
    expect("verify '" PROOF "'", 0, i == 3 ? "Verified" : PROVABLE[i].text);
    free(text);
  }
  static const Case OTHERS[] = {{"rules examples/rules/half.rules 10^18", "the first player wins"},
                                {"rules examples/rules/tokens.rules 10^18 7 --value", "the nim value is 0"},
                                {"piles 1.. --take 'powers(2)'", "a mod 3 is 0"}};
  for (size_t i = 0; i < COUNT_OF(OTHERS); i++) {
    expect(format("%s --proof '" PROOF "'", OTHERS[i].words), 0, "");
    expect("verify '" PROOF "'", 0, OTHERS[i].text);
  }
}

TEST(version_1_is_written_where_it_serves) {
  static const char *const QUESTIONS[] = {"rules examples/rules/half.rules 20", "piles 0.. --take 1,3,4"};
  for (size_t i = 0; i < COUNT_OF(QUESTIONS); i++) {
    expect(format("%s --proof '" PROOF "'", QUESTIONS[i]), 0, "");
    char *text = read_file(PROOF);
    assert_non_null(strstr(text, "solve certificate 1\n"));
    free(text);
  }
}

#define EVEN_LOSES                                                                                           \
  "law: winners in base 2\naxis: n 0..\nmodulus: 2\nmeasure: n\nstate: 0 yes 0 1\nstate: 1 no 0 1\n"
#define FORGERY(words, moves, claim, law)                                                                    \
  "question: rules f " words "\nfile: f\n| position n\n| " moves "\nclaim: " claim "\n" law

TEST(forgeries_are_rejected) {
  static const Case FORGED[] = {
      {FORGERY("0..", "move n + 1", "law", EVEN_LOSES), "does not lower the measure at n = 0"},
      {FORGERY("0..", "move n - 1\n| move 0 if n == 10^12", "law", EVEN_LOSES),
       "to another at n = 1000000000000"},
      {FORGERY("0..", "move n - 1 if n != 10^15 + 1", "law", EVEN_LOSES),
       "sure to reach a losing position at n = 1000000000000001"},
      {FORGERY("0..", "move n - 1\n| move n - p - 1 for p in primes(n) if p > 10^7", "law", EVEN_LOSES),
       "to another"},
      {FORGERY("0.. --misere", "move n - 1", "law", EVEN_LOSES), "won already at n = 0"},
      {FORGERY("0..", "move n - 1 | 1 if n > 1", "law", EVEN_LOSES), "parts"},
      {FORGERY("0.. 1", "move n - 1", "law", EVEN_LOSES), "values no law gives"},
      {FORGERY("7", "move n - 1", "second", EVEN_LOSES), "does not follow from the law"},
      {FORGERY("7 7", "move n - 1", "first", EVEN_LOSES), "does not follow from the law"},
      {FORGERY("7", "move n - 1", "value 1", EVEN_LOSES), "does not follow from the law"},
      {FORGERY("7", "move n - 1", "law", EVEN_LOSES), "just where there is a range"},
      {FORGERY("7", "move n - 1", "law", ""), "does not follow"},
      {FORGERY("0..", "move n - 1", "law",
               "law: winners in base 2\naxis: n 0..1\nmodulus: 2\nmeasure: n\nstate: 0 yes 0 -\n"),
       "does not reach every row"},
      {FORGERY("2", "move n - 1", "first",
               "law: winners in base 2\naxis: n 1..\nmodulus: 2\nmeasure: n\nstate: 0 no 0 1\nstate: 1 yes 2 "
               "1\nstate: 2 no 2 1\n"),
       "leaves the region"},
      {FORGERY("0..", "move n + 1", "law",
               "law: winners in base 2\naxis: n 0..\nmodulus: 2\nmeasure: 10^18 - n\nstate: 0 yes 0 "
               "1\nstate: 1 no 0 1\n"),
       "lower the measure"},
      {FORGERY("0..", "move n - 1", "law",
               "law: winners in base 2\naxis: n 0..\nmodulus: 2\nmeasure: n\nstate: 0 yes 1 1\nstate: 1 no 0 "
               "1\n"),
       "zeros lead away"},
      {FORGERY("0..", "move n - 1", "law",
               "law: winners in base 2\naxis: n 0..\nmodulus: 2\nmeasure: n\nstate: 0 yes 0 2\n"),
       "not whole"},
      {FORGERY("1", "move n - 1", "value 0",
               "law: values in base 2\naxis: n 0..\nmodulus: 2\nmeasure: n\nstate: 0 yes 0 0 0 0\n"),
       "two values"},
      {FORGERY("1..", "move n - 1\n| end if n == 10^9", "period 2 from 1",
               "3 has-value 1\n2 has-value 0\n1 has-value 1\n0 has-value 0\n"),
       "period does not follow"}};
  for (size_t i = 0; i < COUNT_OF(FORGED); i++)
    expect(format("verify '%s'", write_file(PROOF, format(HEAD "%s", FORGED[i].words))), 1, FORGED[i].text);
  expect(format("verify '%s'", write_file(PROOF, HEAD FORGERY("0..", "move n - 1", "law", EVEN_LOSES))), 0,
         "n mod 2 is");
}

static const char *mutate(const char *text) {
  static const char *const SWAPS[][2] = {{"yes", "no"},
                                         {" no", " yes"},
                                         {" -", " 0"},
                                         {" --misere", ""},
                                         {"\nfile", " --misere\nfile"},
                                         {"winners", "values"},
                                         {" - ", " + "},
                                         {"base 2", "fibonacci"},
                                         {"..\n", "..9\n"},
                                         {"\nclaim", "\n| end if n == 17\nclaim"},
                                         {"<=", "<"}};
  const char *from =
                 text + random_between((int64_t)(strstr(text, ".rules") - text), (int64_t)strlen(text) - 1),
             *const *swap = SWAPS[random_between(0, COUNT_OF(SWAPS) - 1)], *word = strstr(from, swap[0]),
             *digit = strpbrk(from, "0123456789");
  if (digit && (!word || random_between(0, 1)))
    return format("%.*s%d%s", (int)(digit - text), text, (int)random_between(0, 4), digit + 1);
  return word ? format("%.*s%s%s", (int)(word - text), text, swap[1], word + strlen(swap[0])) : text;
}

/* The question of a changed certificate, about the file that it carries, with this end to each open range. */
static const char *question_of(const char *certificate, const char *end) {
  const char *rules = "", *rest = strstr(heard("verification.question"), ".rules") + strlen(".rules"),
             *closed = "";
  for (const char *line = strstr(certificate, "\n|"); line && line[1] == '|'; line = strchr(line + 1, '\n'))
    rules = format("%s%.*s\n", rules, (int)strcspn(line + 3, "\n"), line + 3);
  rest += *rest == '\'';
  for (const char *dots = NULL; (dots = strstr(rest, "..")); rest = dots + 2)
    closed = format("%s%.*s..%s", closed, (int)(dots - rest), rest, dots[2] >= '0' ? "" : end);
  return format("rules '%s'%s%s", write_file(SCRATCH "carried.rules", rules), closed, rest);
}

/* Its statement must be what an honest run proves, and that run's claim is held to the plain engine. */
static void hold_to_plain(solve_solver *solver, const char *certificate) {
  const char *question = question_of(certificate, "24"), *open = question_of(certificate, ""),
             *statement = format("%s", heard("verification.text"));
  const bool of_values = strstr(statement, "value");
  assert_int_equal(hear(solver, "ask", format("%s --summary --explain %s", open, of_values ? "--value" : "")),
                   SOLVE_ANSWERED);
  char *pattern = (char *)heard("pattern.text"), *status = strstr(pattern, " (proved");
  assert_non_null(status);
  *status = '\0';
  if (!strstr(statement, pattern) && !strstr(certificate, "..9\n"))
    fail_msg("%s\n%s\n%s", certificate, statement, pattern);
  if (heard("pattern.as_claim"))
    expect(
        format("%s --method plain --summary --claim '%s'", question, format("%s", heard("pattern.as_claim"))),
        0, "true");
}

TEST(no_changed_certificate_proves_a_falsehood) {
  solve_solver *solver = solve_open();
  size_t accepted = 0, rejected = 0;
  for (size_t i = 0; i < COUNT_OF(PROVABLE); i++) {
    char *text = certify(i);
    for (size_t trial = 0; trial < 120; trial++) {
      const char *changed = mutate(trial % 3 ? text : mutate(text));
      if (!strcmp(changed, text)) continue;
      write_file(PROOF, changed);
      const bool is_accepted = hear(solver, "verify", "'" PROOF "'") == SOLVE_ANSWERED;
      if (is_accepted) hold_to_plain(solver, changed);
      *(is_accepted ? &accepted : &rejected) += 1;
    }
    free(text);
  }
  assert_true(accepted > 20 && rejected > 600);
  solve_close(solver);
}

RUN_TESTS(T(a_law_verifies), T(version_1_is_written_where_it_serves), T(forgeries_are_rejected),
          T(no_changed_certificate_proves_a_falsehood))
