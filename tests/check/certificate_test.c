#include "harness.h"

#include <stdlib.h>
#include <string.h>

#define PROOF SCRATCH "proof.txt"

static const Case PROVABLE[] = {
    {"cuts --board 3x3", "second player wins"},
    {"cuts --board 4x4", "first player wins, by a1-NE"},
    {"cuts --board 4x7", "first"},
    {"cuts --board 5x5 --notch 1", "first"},
    {"cuts --board 3x4 --value", "nim value is"},
    {"hotel --cap 6 --rooms 10", "second"},
    {"hotel --cap 3 --rooms 15", "second"},
    {"hotel --cap 3 --rooms 17", "first"},
    {"hotel --cap 3 --rooms 1..", "rooms mod 3 is 2"},
    {"hotel --cap 4 --rooms 1..", "rooms mod 8 is 2, 4, 5 or 7"},
    {"piles 0.. --take 1,3,4", "period 7"},
    {"octal 0.53 2..", "period 9 from a = 11"},
    {"chomp --board 2x3 + piles 2 2 --misere", "first player wins in mis"},
    {"nim 1 2 3 + wythoff 3 5", "second"},
    {"cram --board 3x3 --misere", "player wins"},
    {"cram --board 3x4", "first"},
    {"place --piece king --board 4x4", "second"},
    {"place --graph examples/petersen.txt", "first"},
    {"grundy 0 + place --piece rook --board 1x2", "first player wins, by 2:"},
    {"grundy 9 5 --value", "nim value is 3"},
    {"rules examples/rules/kayles.rules 7 --after '3|3'", "second"},
    {"rules examples/rules/coins.rules --after [15,3,7]", "score is -3"},
    {"rules examples/rules/dots-and-boxes.rules --set high=1", "draw, and the score is 0"},
    {"rules examples/rules/noughts-and-crosses.rules --shape 120/010/002", "first"},
    {"rules examples/rules/noughts-and-crosses.rules --shape 112/221/000", "draw"},
    {"rules examples/rules/put-or-take.rules 20 --set ceiling=99", "second"},
    {"digits --length 4 --digits 1..3 --modulus 5", "player wins"}};

static void check_round_trip(const char *question, const char *text) {
  expect(format("%s --proof '" PROOF "'", question), 0, "");
  expect("verify '" PROOF "'", 0, text);
}

TEST(what_is_written_verifies) {
  for (size_t i = 0; i < COUNT_OF(PROVABLE); i++) check_round_trip(PROVABLE[i].words, PROVABLE[i].text);
  check_round_trip("cuts --board 13x25", "first player wins, by l1-NE");
  check_round_trip("place --piece king --board 9x9", "first player wins, by e5");
  check_round_trip("place --piece knight --board 8x8", "second player wins");
  check_round_trip("piles 20000 --take 1,3,4", "player wins");
  expect("verify '" PROOF "' --json", 0,
         "{\"kind\":\"verification\",\"verified\":true,\"question\":\"piles 20000 --take 1,3,4\"");
}

TEST(what_cannot_be_certified_leaves_the_file_whole) {
  write_file(PROOF, "precious");
  EXPECT_ALL(3, {"cards --upper 1..5 --lower 2..9 --proof '" PROOF "'", "no certificate can be written"},
             {"nim 10^18 5 --timeout 0.05 --proof '" PROOF "'", "no certificate was written"},
             {"rules examples/rules/put-or-take.rules 2 --proof '" PROOF "'", "go on for ever"},
             {"discard --n 2 --proof '" PROOF "'", "one deal"});
  EXPECT_ALL(2, {"verify '" PROOF "'", "not a certificate"}, {"nim 1 --proof '" PROOF "/x'", "cannot write"},
             {"batch - --proof x", "overwrite"}, {"verify", "needs a certificate"});
  char *text = read_file(PROOF);
  assert_string_equal(text, "precious");
  free(text);
  expect(format("verify '%s'", write_file(PROOF, "solve certificate 3\n")), 2, "version 3");
}

TEST(spaces_at_the_ends_of_lines_change_nothing) {
  write_file(PROOF, "solve certificate 1 \nquestion: rules f 0 \nfile: f \n| position n \n| move n - 1 "
                    "\nclaim: second \n0 has-value 0 \n");
  expect("verify '" PROOF "'", 0, "second player wins");
}

TEST(forgeries_are_rejected) {
  static const Case FORGED[] = {
      {"question: nim 1\nclaim: second\n1 has-value 0\n", "line 4"},
      {"question: nim 1\nclaim: value 1\n0 has-value 0\n1 has-value 1\n", "line 4: no step above"},
      {"question: cram --board 2x3\nclaim: second\n###/### is-paired half-turn\n", "line 4"},
      {"question: cuts --board 3x5\nclaim: second\n####/#### is-paired half-turn\n", "line 4"},
      {"question: nim 1 1 --misere\nclaim: second\n", "line 3"},
      {"question: rules f 1 1\nfile: f\n| position n\n| move n\nclaim: second\n", "line 6"},
      {"question: rules examples/rules/kayles.rules 0\nclaim: second\n0 has-value 0\n", "does not carry"},
      {"question: nim 2 2 --misere\nclaim: first\nnothing gets-at-least 1\n", "line 3"},
      {"question: rules f 1\nfile: f\n| position n\n| move n | n\nclaim: value 1\n1 has-value 1\n", "line 7"},
      {"question: nim 1 1 --claim first\nclaim: second\n", "may not have --claim"},
      {"question: hotel --cap 3 --rooms 1..\nclaim: period 1 from 1\nnone is-safe\n1 is-safe\n",
       "period does not follow"}};
  for (size_t i = 0; i < COUNT_OF(FORGED); i++)
    expect(format("verify '%s'", write_file(PROOF, format("solve certificate 1\n%s", FORGED[i].words))), 1,
           FORGED[i].text);
}

static size_t random_place(const char *text) {
  return (size_t)random_between((int64_t)strlen("solve certificate 1\n"), (int64_t)strlen(text) - 1);
}

static size_t line_start(const char *text, size_t at) {
  while (text[at - 1] != '\n') at--;
  return at;
}

/* Changes a digit, a cell or a word, or drops, repeats or moves a line. The question and the claim are
 * favoured. */
static const char *mutate(const char *text) {
  static const char *const SWAPS[][2] = {{"first", "second"},
                                         {"second", "first"},
                                         {"draw", "first"},
                                         {"at-least", "at-most"},
                                         {"at-most", "at-least"},
                                         {" --misere", ""},
                                         {"\nclaim", " --misere\nclaim"},
                                         {"is-not", "has-value"},
                                         {"NE", "SW"},
                                         {"#", "."},
                                         {"king", "wazir"},
                                         {"has-value 0", "is-paired half-turn"}};
  const size_t at = random_between(0, 2) ? random_place(text)
                                         : strlen("solve certificate 1\n") + (size_t)random_between(0, 25);
  const size_t line = line_start(text, at), other = line_start(text, random_place(text)),
               swap = (size_t)random_between(0, COUNT_OF(SWAPS) - 1);
  const int length = (int)strcspn(text + line, "\n") + 1;
  const char *digit = strpbrk(text + at, "0123456789"), *word = strstr(text + at, SWAPS[swap][0]);
  const int64_t kind = random_between(0, 5);
  if (kind <= 1 && digit)
    return format("%.*s%d%s", (int)(digit - text), text, (int)random_between(0, 5), digit + 1);
  if (kind <= 3 && word)
    return format("%.*s%s%s", (int)(word - text), text, SWAPS[swap][1], word + strlen(SWAPS[swap][0]));
  if (kind == 4) return format("%.*s%.*s%s", (int)other, text, length, text + line, text + other);
  return format("%.*s%s%.*s", (int)line, text, text + line + length, random_between(0, 1) ? length : 0,
                text + line);
}

/* Gives the question that was verified, about the file that the certificate carries. */
static const char *carried_question(const char *certificate) {
  const char *question = heard("verification.question"), *file = strstr(question, "examples/"), *text = "";
  if (!file) return question;
  for (const char *line = strstr(certificate, "\n|"); line && line[1] == '|'; line = strchr(line + 1, '\n'))
    text = format("%s%.*s\n", text, (int)strcspn(line + 2, "\n"), line + 2);
  write_file(SCRATCH "carried", text);
  return format("%.*s'" SCRATCH "carried'%s", (int)(file - question), question, file + strcspn(file, " "));
}

static void hold_to_plain(const char *certificate) {
  const char *question = carried_question(certificate), *statement = heard("verification.text");
  if (heard("verification.period")) {
    const char *dots = strstr(question, ".."), *pattern = strstr(statement, " on, ") + strlen(" on, ");
    expect(format("%.*s..%d%s --summary --method search %s", (int)(dots - question), question, 150, dots + 2,
                  strstr(pattern, "values") ? "--value" : ""),
           0, pattern);
    return;
  }
  const char *value = heard("verification.value"), *score = heard("verification.score"),
             *move = strstr(statement, ", by ");
  const char *number = value   ? format(" and value == %s", value)
                       : score ? format(" and score == %s", score)
                               : "";
  expect(format("%s --method plain --winner --claim '%s%s'", question, heard("verification.winner"), number),
         0, "");
  if (move)
    expect(format("%s --method plain --after '%s' --winner", question, move + strlen(", by ")), 0, "second");
}

TEST(no_changed_certificate_proves_a_falsehood) {
  solve_solver *solver = solve_open();
  size_t accepted = 0, rejected = 0;
  for (size_t i = 0; i < COUNT_OF(PROVABLE); i++) {
    expect(format("%s --proof '" PROOF "'", PROVABLE[i].words), 0, "");
    char *text = read_file(PROOF);
    for (size_t trial = 0; trial < 200; trial++) {
      const char *changed = mutate(text);
      if (trial % 4 == 0 && strlen(changed) > 99) changed = mutate(changed);
      write_file(PROOF, changed);
      const bool is_accepted = hear(solver, "verify", "'" PROOF "' --timeout 2") == SOLVE_ANSWERED;
      if (is_accepted && strcmp(changed, text) != 0) hold_to_plain(changed);
      *(is_accepted ? &accepted : &rejected) += 1;
    }
    free(text);
  }
  assert_true(accepted > 100 && rejected > 3000);
  solve_close(solver);
}

TEST(a_certificate_does_not_depend_on_what_was_asked_before) {
  static const char BATCH[] = "grundy 5\nnim 2 + grundy 4 --misere --proof '" PROOF "'\n";
  assert_int_equal(run_with_input("batch -", BATCH, strlen(BATCH)).exit, 0);
  expect("verify '" PROOF "'", 0, "Verified");
}

RUN_TESTS(T(a_certificate_does_not_depend_on_what_was_asked_before),
          T(spaces_at_the_ends_of_lines_change_nothing), T(what_is_written_verifies),
          T(what_cannot_be_certified_leaves_the_file_whole), T(forgeries_are_rejected),
          T(no_changed_certificate_proves_a_falsehood))
