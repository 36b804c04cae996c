#include "base/budget.h"

#include "base/platform.h"

Budget budget_begin(Context *context, Limit limit) {
  const Budget budget = {context->work_limit, context->deadline, limit.is_optional && context_ok(context)};
  if (limit.work < work_left(context)) context->work_limit = context->work + limit.work;
  if (context->next_check > context->work_limit) context->next_check = context->work_limit;
  if (limit.until > 0 && (context->deadline == 0 || limit.until < context->deadline))
    context->deadline = limit.until;
  return budget;
}

bool budget_end(Context *context, Budget budget) {
  const bool is_done = context_ok(context), was_sooner = context->deadline != budget.deadline;
  context->work_limit = budget.work_limit;
  context->deadline = budget.deadline;
  if (work_left(context) > 0) context_forgive(context, FAULT_WORK);
  if (budget.is_optional) context_forgive(context, FAULT_MEMORY);
  if (was_sooner && context->fault == FAULT_TIME && !context_is_cancelled(context) &&
      (budget.deadline == 0 || platform_seconds() <= budget.deadline))
    context_recover(context);
  return is_done;
}

double halfway(const Context *context) {
  return context->deadline > 0 ? (context->deadline + platform_seconds()) / 2 : 0;
}

double in_seconds(double seconds) { return seconds > 0 ? platform_seconds() + seconds : 0; }
