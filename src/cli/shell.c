/* The manual page, and completions for shells, all made from the tables of games and options. */
#include "cli/session.h"

#include <string.h>

/* The names and aliases in an array, each after a space and `dashes`. With dashes, bare ones are left out. */
static void print_names(FILE *out, const solve_field *object, const char *array, const char *dashes) {
  for (const solve_field *each = first_of(object, array); each; each = each->next) {
    if (!*dashes || !number_of(each, "bare")) print(out, " %s%s", dashes, text_of(each, "name"));
    if (known(each, "alias")) print(out, " %s", text_of(each, "alias"));
  }
}

/* The cases of a loop over the words so far, in which each game sets `own` to its flags. Then the lists. */
static void print_cases(FILE *out, const solve_field *catalogue) {
  put(out, "    case $word in\n");
  for (const solve_field *game = first_of(catalogue, "games"); game; game = game->next) {
    const char *alias = text_of(game, "alias");
    print(out, "      %s%s%s) own='", text_of(game, "name"), alias ? "|" : "", alias ? alias : "");
    print_names(out, game, "parameters", "--");
    put(out, "' ;;\n");
  }
  put(out, "      play) sides=' --first --second' ;;\n    esac\n  done\n  local flags=\"$own$sides");
  print_names(out, catalogue, "options", "--");
  put(out, "\"\n  local games='");
  print_names(out, catalogue, "games", "");
  put(out, "'\n  local methods='");
  print_names(out, catalogue, "methods", "");
  put(out, "'\n  local commands='");
  print_commands(out);
  put(out, "'\n  local topics='");
  print_topics(out);
  put(out, "'\n");
}

void print_bash(FILE *out, const solve_field *catalogue) {
  put(out, "_solve() {\n  local word own= sides= now=${COMP_WORDS[COMP_CWORD]} choices=\n"
           "  for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n");
  print_cases(out, catalogue);
  put(out, "  case ${COMP_WORDS[COMP_CWORD-1]} in\n"
           "    play|+) choices=$games ;;\n    help) choices=\"$games$topics\" ;;\n    --method) "
           "choices=$methods ;;\n  esac\n"
           "  ((COMP_CWORD == 1)) && choices=\"$commands $games\"\n  [[ $now == -* ]] && choices=$flags\n"
           "  COMPREPLY=($(compgen -W \"$choices\" -- \"$now\"))\n}\ncomplete -o default -F _solve solve\n");
}

void print_zsh(FILE *out, const solve_field *catalogue) {
  put(out, "#compdef solve\n  local word own= sides=\n  for word in ${words[2,CURRENT-1]}; do\n");
  print_cases(out, catalogue);
  put(out, "  if [[ $PREFIX == -* ]]; then compadd -- ${=flags}\n"
           "  elif ((CURRENT == 2)); then compadd -- ${=commands} ${=games}\n"
           "  elif [[ $words[CURRENT-1] == (play|+) ]]; then compadd -- ${=games}\n"
           "  elif [[ $words[CURRENT-1] == help ]]; then compadd -- ${=games} ${=topics}\n"
           "  elif [[ $words[CURRENT-1] == --method ]]; then compadd -- ${=methods}\n  else _files\n  fi\n");
}

static void print_fish_flag(FILE *out, const solve_field *flag) {
  print(out, " -l %s -d '", text_of(flag, "name"));
  for (const char *help = text_of(flag, "help"); *help; help++)
    print(out, "%s%c", strchr("'\\", *help) ? "\\" : "", *help);
  put(out, "'\n");
}

void print_fish(FILE *out, const solve_field *catalogue) {
  put(out, "complete -c solve -f -n __fish_use_subcommand -a '");
  print_commands(out);
  put(out, "'\ncomplete -c solve -f -n '__fish_use_subcommand; or contains -- (commandline -opc)[-1] play "
           "help +' -a '");
  print_names(out, catalogue, "games", "");
  put(out, "'\ncomplete -c solve -f -n 'contains -- (commandline -opc)[-1] help' -a '");
  print_topics(out);
  put(out, "'\ncomplete -c solve -f -n 'contains -- (commandline -opc)[-1] --method' -a '");
  print_names(out, catalogue, "methods", "");
  put(out, "'\ncomplete -c solve -n '__fish_seen_subcommand_from play' -l first -d 'you move first'\n"
           "complete -c solve -n '__fish_seen_subcommand_from play' -l second -d 'you move second'\n");
  for (const solve_field *game = first_of(catalogue, "games"); game; game = game->next)
    for (const solve_field *each = first_of(game, "parameters"); each; each = each->next) {
      if (number_of(each, "bare")) continue;
      print(out, "complete -c solve -n '__fish_seen_subcommand_from %s %s'", text_of(game, "name"),
            known(game, "alias") ? text_of(game, "alias") : "");
      print_fish_flag(out, each);
    }
  for (const solve_field *option = first_of(catalogue, "options"); option; option = option->next) {
    put(out, "complete -c solve");
    print_fish_flag(out, option);
  }
}

/* One line of a manual page, after a request such as ".B ". */
static void print_roff(FILE *out, const char *before, const char *text) {
  print(out, "%s\\&", before);
  for (; *text; text++)
    *text == '-' ? put(out, "\\-") : *text == '\'' ? put(out, "\\(aq") : print(out, "%c", *text);
  put(out, "\n");
}

void print_man(FILE *out, const solve_field *catalogue) {
  put(out, ".TH SOLVE 1\n.SH NAME\nsolve \\- who wins a combinatorial game, and how\n.SH SYNOPSIS\n.nf\n"
           "solve GAME PARAMETERS [+ GAME PARAMETERS | \\- GAME PARAMETERS]... [OPTIONS]\n"
           "solve play QUESTION [\\-\\-first | \\-\\-second]\n"
           "solve batch FILE [OPTIONS]\nsolve verify FILE\n"
           "solve split QUESTION [\\-\\-depth N]\nsolve join PARTS ANSWERS...\nsolve list\n"
           "solve help [GAME | options | expressions | rule\\-files]\nsolve \\-\\-version\n.fi\n"
           ".SH DESCRIPTION\nTwo players alternate, and one with no move loses. The first player is whoever "
           "moves next.\n"
           "A number may be an expression (10^18), a range (1..60) or an open range (1..).\n.SH OPTIONS\n");
  for (const solve_field *option = first_of(catalogue, "options"); option; option = option->next) {
    print_roff(out, ".TP\n\\fB\\-\\-", text_of(option, "name"));
    print(out, "\\fR%s%s", text_of(option, "argument"), *text_of(option, "argument") ? ": " : "");
    print_roff(out, "", text_of(option, "help"));
  }
  put(out, ".SH GAMES\n");
  for (const solve_field *game = first_of(catalogue, "games"); game; game = game->next) {
    print_roff(out, ".TP\n.B ", text_of(game, "name"));
    print_roff(out, "", text_of(game, "rules"));
    for (const solve_field *each = first_of(game, "parameters"); each; each = each->next) {
      print_roff(out, number_of(each, "bare") ? ".br\n.I " : ".br\n.B \\-\\-", text_of(each, "name"));
      print_roff(out, "", text_of(each, "help"));
    }
    print_roff(out, ".br\nExample: solve ", text_of(game, "example"));
  }
  put(out, ".SH EXIT STATUS\n0 answered; 1 a claim, strategy or certificate fails; 2 bad input; 3 time "
           "or memory ran out.\n"
           ".SH ENVIRONMENT\nNO_COLOR turns colour off.\n.SH SEE ALSO\nThe manual is installed in "
           "share/doc/solve, and examples in share/solve/examples.\n");
}
