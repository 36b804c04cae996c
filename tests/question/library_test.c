/* What a program gets through the public headers. */
#include "harness.h"

#include <string.h>

typedef struct {
  solve_solver *solver;
  char json[1 << 14], file[1 << 14], picture[200];
  size_t answers, calls;
} Client;

static void keep_json(const solve_field *report, void *user) {
  Client *client = user;
  const char *kind = solve_find(report, "kind")->text;
  if (!strcmp(kind, "question") || !strcmp(kind, "end")) return;
  char *end = client->json + strlen(client->json);
  end += solve_json(report, end, sizeof client->json - (size_t)(end - client->json) - 1);
  memcpy(end, "\n", 2);
  if (solve_find(report, "picture"))
    (void)snprintf(client->picture, sizeof client->picture, "%s", solve_find(report, "picture")->text);
}

static const char *read_text(const char *name, void *user) {
  if (!strcmp(name, "batch")) return "a: rules mine 4\r\nb: rules mine 5";
  return !strcmp(name, "mine")  ? "\xEF\xBB\xBFposition n\r\nmove n \xE2\x80\x93 1"
         : !strcmp(name, "out") ? ((Client *)user)->file
                                : NULL;
}

static bool keep_text(const char *name, const char *text, void *user) {
  Client *client = user;
  return !strcmp(name, "out") && snprintf(client->file, sizeof client->file, "%s", text) > 0;
}

static void cancel_at_last(const solve_field *report, void *user) {
  Client *client = user;
  assert_true(solve_find(report, "memory")->number > 0);
  if (++client->calls == 1000) solve_cancel(client->solver);
}

static void count_answer(const solve_answer *answer, void *user) {
  ((Client *)user)->answers += solve_answer_winner(answer) != SOLVE_WINNER_UNKNOWN;
}

static Client *open_client(void) {
  static Client client;
  client = (Client){.solver = solve_open()};
  solve_attach(client.solver, &(solve_client){sizeof(solve_client), &client, keep_json, cancel_at_last,
                                              read_text, keep_text, NULL});
  return &client;
}

TEST(a_program_gets_the_json_that_the_command_prints) {
  static const char *const QUESTIONS[] = {"chomp --board 3x4 --explain --options",
                                          "piles 0..9 --take 1,3 --value --explain --claim first",
                                          "nim 10^18 --json", "hotel --cap 3 --roms 2", "discard --n 2"};
  for (size_t i = 0; i < COUNT_OF(QUESTIONS); i++) {
    Client *client = open_client();
    const solve_status status = solve_ask(client->solver, QUESTIONS[i], NULL, NULL);
    const Run result = run(format("%s --json", QUESTIONS[i]));
    assert_int_equal(status, result.exit);
    assert_string_equal(client->json, result.out);
    solve_close(client->solver);
  }
}

TEST(the_listener_is_given_answers_and_nothing_else) {
  Client *client = open_client();
  assert_int_equal(solve_ask(client->solver, "nim 1..4 --total a --claim first", count_answer, client),
                   SOLVE_ANSWERED);
  assert_int_equal(client->answers, 4);
  assert_non_null(strstr(client->json, "{\"kind\":\"total\",\"rows\":4,\"total\":10}"));
  solve_close(client->solver);
}

TEST(text_stands_in_for_files) {
  Client *client = open_client();
  assert_int_equal(solve_ask(client->solver, "rules mine 3 --proof out", NULL, NULL), SOLVE_ANSWERED);
  assert_int_equal(solve_run(client->solver, "verify", 1, (const char *[]){"out"}), SOLVE_ANSWERED);
  assert_int_equal(solve_run(client->solver, "batch", 1, (const char *[]){"batch"}), SOLVE_ANSWERED);
  assert_true(strstr(client->json, "\"verified\":true") && strstr(client->json, "\"label\":\"b\""));
  assert_int_equal(solve_ask(client->solver, "chomp --board 2x2 --svg out", NULL, NULL), SOLVE_ANSWERED);
  assert_true(strstr(client->file, "</svg>") && strstr(client->picture, "2 # x\n"));
  assert_int_equal(solve_ask(client->solver, "rules examples/rules/kayles.rules 3", NULL, NULL),
                   SOLVE_BAD_INPUT);
  assert_int_equal(solve_ask(client->solver, "nim 3 --svg elsewhere", NULL, NULL), SOLVE_BAD_INPUT);
  assert_int_equal(solve_run_line(client->solver, "ask", "solve piles '2 + 1' # a note", 2,
                                  (const char *[]){"--claim", "a == 4"}),
                   SOLVE_CLAIM_FALSE);
  assert_int_equal(solve_run_line(client->solver, "position", "piles 'open", 0, NULL), SOLVE_BAD_INPUT);
  assert_int_equal(solve_run(client->solver, "dance", 0, NULL), SOLVE_BAD_INPUT);
  solve_close(client->solver);
}

TEST(work_is_followed_and_cancelled) {
  Client *client = open_client();
  assert_int_equal(solve_ask(client->solver, "cram --board 9x9 --value --timeout 0", NULL, NULL),
                   SOLVE_UNKNOWN);
  assert_true(client->calls >= 1000 && strstr(solve_message(client->solver), "interrupted"));
  assert_int_equal(solve_ask(client->solver, "cram --board 3x3 --claim second", NULL, NULL), SOLVE_ANSWERED);
  solve_close(client->solver);
}

TEST(json_keeps_within_its_buffer) {
  const solve_field member = {"a", SOLVE_STRING, .text = "\"\n\x01\xFF", .in_json = true},
                    object = {.type = SOLVE_OBJECT, .first = &member};
  static const char WHOLE[] = "{\"a\":\"\\\"\\n\\u0001\xEF\xBF\xBD\"}";
  for (size_t size = 0; size <= sizeof WHOLE; size++) {
    char buffer[sizeof WHOLE + 1];
    memset(buffer, '#', sizeof buffer);
    assert_int_equal(solve_json(&object, buffer, size), strlen(WHOLE));
    assert_true(buffer[size] == '#' &&
                (size == 0 || (!buffer[size - 1] && !strncmp(buffer, WHOLE, size - 1))));
  }
}

RUN_TESTS(T(a_program_gets_the_json_that_the_command_prints),
          T(the_listener_is_given_answers_and_nothing_else), T(text_stands_in_for_files),
          T(work_is_followed_and_cancelled), T(json_keeps_within_its_buffer))
