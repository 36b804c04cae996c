#include "question/answer.h"

static void copy_thermograph(Forms *forms, Form form, Portrait *portrait) {
  Thermograph thermograph;
  if (!form_thermograph(forms, form, &thermograph)) return;
  for (Player player = SOLVE_LEFT; player <= SOLVE_RIGHT; player++) {
    portrait->stops[player] = form_node(forms, form)->stops[player];
    for (const Corner *corner = thermograph.corners[player];
         corner < thermograph.corners[player] + thermograph.counts[player]; corner++)
      if (dyadic_fits(forms->context, corner->at) && dyadic_fits(forms->context, corner->temperature))
        (void)VECTOR_PUSH(forms->context, &portrait->walls[player], *corner);
  }
  if (!context_ok(forms->context)) portrait->walls[SOLVE_LEFT].count = portrait->walls[SOLVE_RIGHT].count = 0;
}

void make_portrait(Answer *answer) {
  enum { LONGEST_UNASKED = 200 };
  Context *context = answer->sum->context;
  Portrait *portrait = &answer->portrait;
  Forms *forms = context_ok(context) ? catalogue_forms(answer->question->catalogue) : NULL;
  if (!forms) return;
  const Form form = answer->has_form ? answer->form : form_of_nimber(forms, (int64_t)answer->value);
  if (question_has(answer->question, OPTION_TEMPERATURE) && !has_thermograph(portrait))
    copy_thermograph(forms, form, portrait);
  if (!answer->has_form || portrait->printed.count || !context_ok(context)) return;
  const bool is_short = form_length(forms, form) <= LONGEST_UNASKED;
  if (is_short || question_has(answer->question, OPTION_VALUE)) form_print(forms, form, &portrait->printed);
  if (is_short) form_nickname(forms, form, &portrait->nickname);
  if (!context_ok(context)) portrait->printed.count = portrait->nickname.count = 0;
}

void portrait_free(Context *context, Portrait *portrait) {
  VECTOR_FREE(context, &portrait->printed);
  VECTOR_FREE(context, &portrait->nickname);
  for (size_t side = 0; side < 2; side++) VECTOR_FREE(context, &portrait->walls[side]);
}
