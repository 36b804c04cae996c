/* `solve play QUESTION`: a game against perfect play. The moves so far are words at the end of the question.
 */
#include "base/platform.h"
#include "base/text_file.h"
#include "base/tidy.h"
#include "cli/session.h"

#include <string.h>

enum { MOST_LISTED = 60 };

static const char AFTER[] = "--after=";

/* One of the user's moves: how many words came before it, and who won before it. */
typedef struct {
  size_t length;
  solve_winner winner;
} Ply;

typedef struct {
  const char *name;
  Text text;
} KeptFile;

/* What the last report said. */
typedef struct {
  solve_winner winner;
  bool is_over, turned, is_perfect, has_score;
  const char *move;
} Heard;

typedef struct Play Play;
struct Play {
  Session *session;
  Context *context;
  FILE *out;
  VECTOR(const char *) words;
  VECTOR(Ply) plies;
  VECTOR(KeptFile) files;
  Arena arena;
  TextFile input;
  bool is_first, has_line, has_quit;
  bool is_new, began_turned;
  bool is_trying; /* An error is then the user's illegal move. */
  void (*show)(Play *play, const solve_field *position);
  Heard heard;
  solve_status status;
};

static void say(const Play *play, const char *before, const char *word, const char *after) {
  put(play->out, before);
  put_plain(play->out, word);
  put(play->out, after);
}

/* A file is read once, as it may be a pipe, or be edited during the game. */
static const char *read_once(const char *name, void *user) {
  Play *play = user;
  for (size_t i = 0; i < play->files.count; i++)
    if (!strcmp(play->files.items[i].name, name)) return text_string(&play->files.items[i].text);
  TextFile file = {.context = play->context};
  if (!VECTOR_PUSH(play->context, &play->files,
                   (KeptFile){.name = arena_string(play->context, &play->arena, name, strlen(name))}))
    return NULL;
  Text *text = &VECTOR_LAST(&play->files).text;
  return text_file_open(&file, name) && text_file_read(&file, LONGEST_FILE, text) ? text_string(text) : NULL;
}

static void take_error(Play *play, const solve_field *error) {
  static const char ILLEGAL[] = "is not a legal move: ";
  const char *reason = play->is_trying ? strstr(text_of(error, "message"), ILLEGAL) : NULL;
  if (reason) say(play, "That ", reason, "\n");
  if (reason || !context_ok(play->context)) return;
  print_message_of(play->session, error);
  play->status = (solve_status)number_of(error, "exit");
}

static void take_report(const solve_field *report, void *user) {
  Play *play = user;
  const char *move = text_of(report, "move");
  clear_progress(play->session);
  if (has_text(report, "kind", "question"))
    begin_work();
  else if (has_text(report, "kind", "end"))
    end_work(play->out);
  else if (has_text(report, "kind", "error"))
    take_error(play, report);
  else if (has_text(report, "kind", "note")) {
    if (play->is_new) print_message_of(play->session, report);
  } else {
    play->is_new = false;
    play->heard = (Heard){winner_of(report),
                          number_of(report, "over"),
                          number_of(report, "turned"),
                          number_of(report, "perfect"),
                          known(report, "score"),
                          move ? arena_string(play->context, &play->arena, move, strlen(move)) : NULL};
    if (play->show) play->show(play, report);
  }
}

static void take_progress(const solve_field *report, void *user) {
  show_progress(report, ((Play *)user)->session);
}

static bool goes_on(const Play *play) {
  return !play->has_quit && !play->status && context_ok(play->context);
}

/* Runs a task on the position, with one more word or none. */
static bool ask(Play *play, const char *task, const char *word,
                void (*show)(Play *play, const solve_field *position)) {
  play->show = show;
  if (!goes_on(play) || !VECTOR_PUSH(play->context, &play->words, word)) return false;
  play->words.count--;
  return solve_run(play->session->solver, task, play->words.count + (word != NULL), play->words.items) ==
             SOLVE_ANSWERED &&
         goes_on(play);
}

static bool is_users_turn(const Play *play) {
  return (play->heard.turned == play->began_turned) == play->is_first;
}

static void introduce(Play *play, const solve_field *position) {
  put_prose(play->out,
            arena_print(play->context, &play->arena, "%sYou may also type hint, moves, undo or quit.\n",
                        text_of(position, "rules")));
  play->began_turned = play->heard.turned;
}

/* Where the user is to move, or the game is over. */
static void show_position(Play *play, const solve_field *position) {
  const solve_field *first = first_of(position, "games");
  size_t number = 0;
  if (!is_users_turn(play) && !play->heard.is_over) return;
  for (const solve_field *game = first; game; game = game->next) {
    if (first->next) print(play->out, "\nGame %zu, %s:", ++number, text_of(game, "name"));
    put_picture(play->out, play->session->is_coloured, game);
    if (!known(game, "picture")) say(play, "\n  ", text_of(game, "text"), "\n");
  }
  if (known(position, "mover") && !play->heard.is_over)
    put(play->out, has_text(position, "mover", "left") ? "  You are Left.\n" : "  You are Right.\n");
  if (known(position, "lead"))
    print(play->out, "  Your gains less mine: %" PRId64 "\n",
          (is_users_turn(play) ? 1 : -1) * number_of(position, "lead"));
}

static void list_moves(Play *play, const solve_field *position) {
  const solve_field *move = first_of(position, "moves");
  put(play->out, "You may play:");
  for (size_t i = 0; move && i < MOST_LISTED; i++, move = move->next)
    say(play, " ", text_of(move, "move"), "");
  put(play->out, move || number_of(position, "moves") ? " ...\n" : "\n");
}

/* The next line without its spaces, or NULL at the end of the input. */
static const char *read_line(Play *play, const char *prompt) {
  Text *line = &play->input.line;
  if (!play->has_line) {
    put(play->out, prompt);
    play->has_quit = fflush(play->out) != 0 || !text_file_next(&play->input) || !context_ok(play->context);
    if (play->has_quit || !platform_is_terminal(play->input.stream))
      say(play, "", play->has_quit ? "" : text_string(line), "\n");
  }
  play->has_line = false;
  size_t kept = 0;
  for (size_t i = 0; i < line->count; i++)
    if (line->items[i] != ' ' && line->items[i] != '\t') line->items[kept++] = line->items[i];
  if (line->count) line->items[line->count = kept] = '\0';
  return play->has_quit ? NULL : text_string(line);
}

static bool is_one_of(const char *word, const char *a, const char *b) {
  return equals_in_any_case(word, strlen(word), a) || equals_in_any_case(word, strlen(word), b);
}

/* Anything but an answer is the user's first move. */
static void choose_side(Play *play) {
  const char *word = read_line(play, "Do you move first or second? [first] ");
  play->is_first = !word || !(is_one_of(word, "second", "s") || is_one_of(word, "no", "n"));
  play->has_line =
      word && play->is_first && *word && !is_one_of(word, "first", "f") && !is_one_of(word, "yes", "y");
}

static void give_hint(Play *play) {
  const Heard *heard = &play->heard;
  if (!ask(play, "choose", NULL, NULL)) return;
  if (!heard->move || !heard->is_perfect)
    put(play->out, "This position is too hard for me to know a best move.\n");
  else
    say(play,
        heard->has_score               ? "The best score comes by "
        : heard->winner == SOLVE_FIRST ? "You can win, by "
        : heard->winner == SOLVE_DRAW  ? "You can hold the draw, by "
                                       : "I win from here with best play. You last longest by ",
        heard->move, ".\n");
}

static const char *word_for(Play *play, const char *move) {
  return arena_print(play->context, &play->arena, "%s%s", AFTER, move);
}

static void play_users_move(Play *play, const char *move) {
  const char *word = word_for(play, move);
  play->is_trying = true;
  const bool is_legal = ask(play, "position", word, NULL);
  play->is_trying = false;
  (void)(is_legal && ask(play, "position", "--winner", NULL) &&
         VECTOR_PUSH(play->context, &play->plies, (Ply){play->words.count, play->heard.winner}) &&
         VECTOR_PUSH(play->context, &play->words, word));
}

static void take_users_turn(Play *play) {
  const size_t length = play->words.count;
  for (const char *word;
       play->words.count == length && goes_on(play) && (word = read_line(play, "Your move: "));)
    if (is_one_of(word, "quit", "exit"))
      play->has_quit = true;
    else if (is_one_of(word, "hint", "hint"))
      give_hint(play);
    else if (is_one_of(word, "moves", "options"))
      ask(play, "position", NULL, list_moves);
    else if (is_one_of(word, "undo", "back") && play->plies.count)
      play->words.count = play->plies.items[--play->plies.count].length;
    else if (is_one_of(word, "undo", "back"))
      put(play->out, "You have made no move to undo.\n");
    else if (is_one_of(word, "", "help"))
      put(play->out, "Type a move, or hint, moves, undo or quit.\n");
    else
      play_users_move(play, word);
}

static void fail_for_time(Play *play) {
  if (goes_on(play))
    context_fail(play->context, FAULT_TIME, "no move was found in time; allow more with --timeout SECONDS");
}

static void take_own_turn(Play *play) {
  if (ask(play, "choose", NULL, NULL) && play->heard.move &&
      VECTOR_PUSH(play->context, &play->words, word_for(play, play->heard.move)))
    say(play, play->heard.is_perfect ? "I play " : "This position is too hard for perfect play. I try ",
        play->heard.move, ".\n");
  else
    fail_for_time(play);
}

/* The user's last move from a won position is the one that threw the win away. */
static void show_the_slip(Play *play) {
  size_t slip = play->plies.count;
  while (slip > 0 && play->plies.items[slip - 1].winner != SOLVE_FIRST) slip--;
  if (slip == 0 && play->plies.count && play->plies.items[0].winner)
    put(play->out, "You never had a win against best play.\n");
  if (slip == 0 || (slip < play->plies.count && !play->plies.items[slip].winner)) return;
  play->words.count = play->plies.items[slip - 1].length;
  print(play->out, "You threw the win away with your move %zu", slip);
  say(play, ", ", play->words.items[play->words.count] + strlen(AFTER), ".");
  if (ask(play, "choose", NULL, NULL) && play->heard.move && play->heard.is_perfect)
    say(play, " ", play->heard.move, " would have won.");
  put(play->out, "\n");
}

static void end_game(Play *play) {
  const solve_winner winner = play->heard.winner;
  const bool has_won = winner != SOLVE_DRAW && (winner == SOLVE_FIRST) == is_users_turn(play);
  if (!winner) {
    fail_for_time(play);
    return;
  }
  print(play->out, "%s%s%s\n", style(play->session->is_coloured, STYLE_BOLD),
        winner == SOLVE_DRAW ? "The game is a draw."
        : has_won            ? "You win."
                             : "I win.",
        style(play->session->is_coloured, STYLE_PLAIN));
  if (!has_won) show_the_slip(play);
  play->has_quit = true;
}

solve_status run_play(Session *session, size_t count, const char **words) {
  Context *context = &session->context;
  Play play = {session, context, session->console->out, .input = {context, .stream = session->console->in},
               .is_new = true};
  const char *side = NULL;
  for (size_t i = 0; i < count; i++)
    if (!strcmp(words[i], "--first") || !strcmp(words[i], "--second"))
      side = words[i];
    else
      (void)VECTOR_PUSH(context, &play.words, words[i]);
  solve_attach(session->solver,
               &(solve_client){sizeof(solve_client), &play, take_report,
                               is_smart_terminal(session->console->err) ? take_progress : NULL,
                               .read_file = read_once});
  play.is_first = side && !strcmp(side, "--first");
  if (ask(&play, "position", NULL, introduce) && !side) choose_side(&play);
  while (ask(&play, "position", NULL, show_position))
    (play.heard.is_over ? end_game : is_users_turn(&play) ? take_users_turn : take_own_turn)(&play);
  for (size_t i = 0; i < play.files.count; i++) VECTOR_FREE(context, &play.files.items[i].text);
  VECTOR_FREE(context, &play.files);
  VECTOR_FREE(context, &play.words);
  VECTOR_FREE(context, &play.plies);
  VECTOR_FREE(context, &play.input.line);
  arena_free(context, &play.arena);
  return play.status ? play.status : report_own_fault(session, false);
}
