#include "cli/play.h"

#include "base/platform.h"
#include "base/text_file.h"
#include "base/tidy.h"
#include "cli/drawing.h"
#include "cli/terminal.h"
#include "question/match.h"

#include <string.h>

enum { MOST_LISTED = 60 };

/* One of the user's moves: how many came before it, and who won before it. */
typedef struct {
  size_t length;
  solve_winner winner;
} Ply;

typedef struct {
  Session *session;
  Context *context;
  FILE *out;
  Match match;
  TextFile input;
  bool is_first, has_line, has_quit;
  VECTOR(Ply) plies;
} Play;

static bool is_users_turn(const Play *play) { return match_first_moves(&play->match) == play->is_first; }

static void say(const Play *play, const char *before, const char *word, const char *after) {
  put(play->out, before);
  put_plain(play->out, word);
  put(play->out, after);
}

static void show_position(Play *play) {
  const Question *question = play->match.question;
  Sum *sum = &play->match.rows.sum;
  for (size_t i = 0; i < sum->terms.count; i++) {
    Picture picture = {0};
    Text text = {0};
    sum_draw(sum, i, question->summands.items[i].arguments,
             (Scene){.played = question->options.after.items, question->options.after.count}, &picture);
    if (sum->terms.count > 1)
      print(play->out, "\nGame %zu, %s:", i + 1, question->summands.items[i].game->base.name);
    if (fits_a_terminal(&picture))
      print_picture(play->out, &picture);
    else {
      sum_describe(sum, i, &text);
      say(play, "\n  ", text_string(&text), "\n");
    }
    picture_free(play->context, &picture);
    VECTOR_FREE(play->context, &text);
  }
  if (sum_traits(sum)->has_score)
    print(play->out, "  Your gains less mine: %" PRId64 "\n", is_users_turn(play) ? sum->lead : -sum->lead);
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

static void list_moves(Play *play) {
  MoveList list = {0};
  match_list(&play->match, MOST_LISTED, &list);
  put(play->out, "You may play:");
  for (size_t i = 0; i < list.moves.count; i++) say(play, " ", list.moves.items[i].name, "");
  put(play->out, list.truncated ? " ...\n" : "\n");
  move_list_free(play->context, &list);
}

static const char *think(Play *play, Answer *answer, bool *is_perfect) {
  Watch watch;
  watch_begin(&watch, play->context, play->session->console->err);
  if (answer) match_assess(&play->match, answer);
  const char *move =
      is_perfect && (!answer || answer->winner) ? match_choose(&play->match, is_perfect) : NULL;
  watch_end(&watch);
  end_if_interrupted(play->out);
  return move;
}

static void give_hint(Play *play) {
  Answer answer;
  bool is_perfect = false;
  const char *move = think(play, &answer, &is_perfect);
  if (!move || !is_perfect)
    put(play->out, "This position is too hard for me to know a best move.\n");
  else
    say(play,
        answer.traits.has_score        ? "The best score comes by "
        : answer.winner == SOLVE_FIRST ? "You can win, by "
        : answer.winner == SOLVE_DRAW  ? "You can hold the draw, by "
                                       : "I win from here with best play. You last longest by ",
        move, ".\n");
}

static void play_users_move(Play *play, const char *move) {
  const size_t length = match_length(&play->match);
  if (!match_play(&play->match, move)) {
    say(play, "That is not a legal move: ", play->context->message, "\n");
    match_rewind(&play->match, length);
    return;
  }
  Answer before;
  const char *played = VECTOR_LAST(&play->match.question->options.after);
  match_rewind(&play->match, length);
  think(play, &before, NULL);
  (void)(context_ok(play->context) && match_play(&play->match, played) &&
         VECTOR_PUSH(play->context, &play->plies, (Ply){length, before.winner}));
}

static void take_users_turn(Play *play) {
  const size_t length = match_length(&play->match);
  show_position(play);
  for (const char *word; match_length(&play->match) == length && context_ok(play->context) &&
                         (word = read_line(play, "Your move: "));)
    if (is_one_of(word, "quit", "exit")) {
      play->has_quit = true;
      return;
    } else if (is_one_of(word, "hint", "hint"))
      give_hint(play);
    else if (is_one_of(word, "moves", "options"))
      list_moves(play);
    else if (is_one_of(word, "undo", "back") && play->plies.count)
      match_rewind(&play->match, play->plies.items[--play->plies.count].length);
    else if (is_one_of(word, "undo", "back"))
      put(play->out, "You have made no move to undo.\n");
    else if (is_one_of(word, "", "help"))
      put(play->out, "Type a move, or hint, moves, undo or quit.\n");
    else
      play_users_move(play, word);
}

/* Always false. */
static bool fail_for_time(Play *play) {
  return context_fail(play->context, FAULT_TIME,
                      "no move was found in time; allow more with --timeout SECONDS");
}

static void take_own_turn(Play *play) {
  bool is_perfect = false;
  const char *move = think(play, NULL, &is_perfect);
  if (!move || !match_play(&play->match, move)) {
    fail_for_time(play);
    return;
  }
  say(play, is_perfect ? "I play " : "This position is too hard for perfect play. I try ", move, ".\n");
}

/* The user's last move from a won position is the one that threw the win away. */
static void show_the_slip(Play *play) {
  size_t slip = play->plies.count;
  while (slip > 0 && play->plies.items[slip - 1].winner != SOLVE_FIRST) slip--;
  if (slip == 0 && play->plies.count && play->plies.items[0].winner)
    put(play->out, "You never had a win against best play.\n");
  if (slip == 0 || (slip < play->plies.count && !play->plies.items[slip].winner)) return;
  const size_t length = play->plies.items[slip - 1].length;
  bool is_perfect = false;
  print(play->out, "You threw the win away with your move %zu", slip);
  say(play, ", ", play->match.question->options.after.items[play->match.opening + length], ".");
  match_rewind(&play->match, length);
  const char *better = think(play, NULL, &is_perfect);
  if (better && is_perfect) say(play, " ", better, " would have won.");
  put(play->out, "\n");
}

static bool ends_if_over(Play *play) {
  MoveList list = {0};
  Answer end;
  match_list(&play->match, 1, &list);
  const bool is_over = list.moves.count == 0;
  move_list_free(play->context, &list);
  if (!is_over || !context_ok(play->context)) return is_over;
  show_position(play);
  match_assess(&play->match, &end);
  if (!end.winner) return !fail_for_time(play);
  const bool has_won = end.winner != SOLVE_DRAW && (end.winner == SOLVE_FIRST) == is_users_turn(play);
  print(play->out, "%s%s%s\n", style(play->out, STYLE_BOLD),
        end.winner == SOLVE_DRAW ? "The game is a draw."
        : has_won                ? "You win."
                                 : "I win.",
        style(play->out, STYLE_PLAIN));
  if (!has_won) show_the_slip(play);
  return true;
}

static void introduce(const Play *play) {
  const Question *question = play->match.question;
  const Game *game = question->summands.items[0].game;
  Text text = {0};
  if (question->summands.count > 1)
    text_put(play->context, &text, "Move in any one game, and write its number first, as in 2:b3.\n");
  if (question->summands.count == 1 && play->match.rows.sum.terms.items[0].instance->declared.count == 0)
    text_print(play->context, &text, "%s\n", game->base.rules);
  if (question->summands.count == 1)
    text_print(play->context, &text, "A move is written as %s\n", game->base.notation);
  if (sum_traits(&play->match.rows.sum)->has_misere)
    text_print(play->context, &text, "Whoever has no move %s. ",
               question_is_misere(question, &play->match.rows.sum) ? "wins" : "loses");
  text_put(play->context, &text, "You may also type hint, moves, undo or quit.\n");
  put_prose(play->out, text_string(&text));
  VECTOR_FREE(play->context, &text);
}

solve_status run_play(Session *session, const Strings *words) {
  Context *context = &session->solver->context;
  Play play = {session, context, session->console->out, .input = {context, .stream = session->console->in}};
  Question question;
  Strings rest = {0};
  const char *side = NULL;
  for (size_t i = 0; i < words->count; i++)
    if (!strcmp(words->items[i], "--first") || !strcmp(words->items[i], "--second"))
      side = words->items[i];
    else
      (void)VECTOR_PUSH(context, &rest, words->items[i]);
  question_init(&question, &session->solver->catalogue, NULL);
  question.options.timeout = SECONDS_OF_A_MOVE;
  play.match.solver = session->solver;
  if (solver_prepare(session->solver, &question, &rest) &&
      match_begin(&play.match, session->solver, &question)) {
    introduce(&play);
    play.is_first = side && !strcmp(side, "--first");
    if (!side) choose_side(&play);
    while (!play.has_quit && context_ok(context) && !ends_if_over(&play))
      (is_users_turn(&play) ? take_users_turn : take_own_turn)(&play);
  }
  match_free(&play.match);
  question_free(&question);
  VECTOR_FREE(context, &rest);
  VECTOR_FREE(context, &play.plies);
  VECTOR_FREE(context, &play.input.line);
  return report_fault(session);
}
