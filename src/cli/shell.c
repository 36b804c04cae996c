#include "cli/shell.h"

#include "question/options.h"

#include <string.h>

static const char COMMANDS[] = "batch play verify list help";

static void print_names(FILE *out, const Catalogue *catalogue) {
  const Game *game = NULL;
  for (size_t i = 0; (game = catalogue_game(catalogue, i)); i++) print(out, " %s", game->base.name);
}

/* The cases of a loop over the words so far, in which each game sets `own` to its flags. */
static void print_cases(FILE *out, const Catalogue *catalogue) {
  const Game *game = NULL;
  put(out, "    case $word in\n");
  for (size_t i = 0; (game = catalogue_game(catalogue, i)); i++) {
    print(out, "      %s%s%s) own='", game->base.name, game->base.alias ? "|" : "",
          game->base.alias ? game->base.alias : "");
    for (const solve_parameter *each = game->base.parameters; each->name; each++)
      if (!(each->flags & SOLVE_POSITIONAL)) print(out, " --%s", each->name);
    put(out, "' ;;\n");
  }
  put(out, "    esac\n  done\n  local flags=\"$own");
  for (size_t i = 0; i < OPTION_COUNT; i++) print(out, " --%s", OPTIONS[i].name);
  put(out, "\"\n  local games='");
  print_names(out, catalogue);
  put(out, "'\n");
}

static void print_bash(FILE *out, const Catalogue *catalogue) {
  put(out, "_solve() {\n  local word own= now=${COMP_WORDS[COMP_CWORD]} choices=\n  for word in "
           "\"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n");
  print_cases(out, catalogue);
  print(out,
        "  case ${COMP_WORDS[COMP_CWORD-1]} in play|help|+) choices=$games ;; --method) choices='auto search "
        "plain' ;; esac\n"
        "  ((COMP_CWORD == 1)) && choices=\"%s $games\"\n  [[ $now == -* ]] && choices=$flags\n"
        "  COMPREPLY=($(compgen -W \"$choices\" -- \"$now\"))\n}\ncomplete -o default -F _solve solve\n",
        COMMANDS);
}

static void print_zsh(FILE *out, const Catalogue *catalogue) {
  put(out, "#compdef solve\n  local word own=\n  for word in ${words[2,CURRENT-1]}; do\n");
  print_cases(out, catalogue);
  print(out,
        "  if [[ $PREFIX == -* ]]; then compadd -- ${=flags}\n  elif ((CURRENT == 2)); then compadd -- %s "
        "${=games}\n"
        "  elif [[ $words[CURRENT-1] == (play|help|+) ]]; then compadd -- ${=games}\n"
        "  elif [[ $words[CURRENT-1] == --method ]]; then compadd auto search plain\n  else _files\n  fi\n",
        COMMANDS);
}

static void print_fish_flag(FILE *out, const char *name, const char *help) {
  print(out, " -l %s -d '", name);
  for (; *help; help++) print(out, "%s%c", strchr("'\\", *help) ? "\\" : "", *help);
  put(out, "'\n");
}

static void print_fish(FILE *out, const Catalogue *catalogue) {
  const Game *game = NULL;
  print(out,
        "complete -c solve -f -n __fish_use_subcommand -a '%s'\ncomplete -c solve -f -n "
        "'__fish_use_subcommand; or contains -- (commandline -opc)[-1] play help +' -a '",
        COMMANDS);
  print_names(out, catalogue);
  put(out, "'\n");
  for (size_t i = 0; (game = catalogue_game(catalogue, i)); i++)
    for (const solve_parameter *each = game->base.parameters; each->name; each++) {
      if (each->flags & SOLVE_POSITIONAL) continue;
      print(out, "complete -c solve -n '__fish_seen_subcommand_from %s %s'", game->base.name,
            game->base.alias ? game->base.alias : "");
      print_fish_flag(out, each->name, each->help);
    }
  for (size_t i = 0; i < OPTION_COUNT; i++) {
    put(out, "complete -c solve");
    print_fish_flag(out, OPTIONS[i].name, OPTIONS[i].help);
  }
}

/* One line of a manual page, after a request such as ".B ". */
static void print_roff(FILE *out, const char *before, const char *text) {
  print(out, "%s\\&", before);
  for (; *text; text++)
    *text == '-' ? put(out, "\\-") : *text == '\'' ? put(out, "\\(aq") : print(out, "%c", *text);
  put(out, "\n");
}

static void print_man(FILE *out, const Catalogue *catalogue) {
  const Game *game = NULL;
  put(out, ".TH SOLVE 1\n.SH NAME\nsolve \\- who wins a combinatorial game, and how\n.SH SYNOPSIS\n.nf\n"
           "solve GAME PARAMETERS [+ GAME PARAMETERS]... [OPTIONS]\nsolve play QUESTION [\\-\\-first | "
           "\\-\\-second]\n"
           "solve batch FILE [OPTIONS]\nsolve verify FILE\nsolve list\nsolve help [GAME | expressions | "
           "rule\\-files]\n.fi\n"
           ".SH DESCRIPTION\nTwo players alternate, and one with no move loses. The first player is whoever "
           "moves next.\n"
           "A number may be an expression (10^18), a range (1..60) or an open range (1..).\n.SH OPTIONS\n");
  for (size_t i = 0; i < OPTION_COUNT; i++) {
    print_roff(out, ".TP\n\\fB\\-\\-", OPTIONS[i].name);
    print(out, "\\fR%s%s", OPTIONS[i].argument ? OPTIONS[i].argument : "", OPTIONS[i].argument ? ": " : "");
    print_roff(out, "", OPTIONS[i].help);
  }
  put(out, ".SH GAMES\n");
  for (size_t i = 0; (game = catalogue_game(catalogue, i)); i++) {
    print_roff(out, ".TP\n.B ", game->base.name);
    print_roff(out, "", game->base.rules);
    for (const solve_parameter *each = game->base.parameters; each->name; each++) {
      print_roff(out, each->flags & SOLVE_POSITIONAL ? ".br\n.I " : ".br\n.B \\-\\-", each->name);
      print_roff(out, "", each->help);
    }
    print_roff(out, ".br\nExample: solve ", game->base.example);
  }
  put(out, ".SH EXIT STATUS\n0 answered; 1 a claim is false or a certificate rejected; 2 bad input; 3 time "
           "or memory ran out.\n"
           ".SH ENVIRONMENT\nNO_COLOR turns colour off.\n.SH SEE ALSO\nThe manual is installed in "
           "share/doc/solve, and examples in share/solve/examples.\n");
}

bool print_for_a_shell(FILE *out, const Catalogue *catalogue, const char *what) {
  static const struct {
    const char *name;
    void (*print)(FILE *out, const Catalogue *catalogue);
  } KINDS[] = {{"man", print_man}, {"bash", print_bash}, {"zsh", print_zsh}, {"fish", print_fish}};
  for (size_t i = 0; i < COUNT_OF(KINDS); i++)
    if (!strcmp(what, KINDS[i].name)) {
      KINDS[i].print(out, catalogue);
      return true;
    }
  return false;
}
