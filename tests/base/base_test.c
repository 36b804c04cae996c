#include "base/packing.h"
#include "harness.h"

static bool is_prime_by_trial(int64_t n) {
  for (int64_t d = 2; d * d <= n; d++)
    if (n % d == 0) return false;
  return n >= 2;
}

TEST(primes_and_factors_are_right) {
  for (int64_t n = -2; n < 5000; n++) assert_int_equal(is_prime(n), is_prime_by_trial(n));
  assert_false(is_prime(INT64_C(3825123056546413051))); /* It passes the test for the first nine primes. */
  for (size_t i = 0; i < 40; i++) {
    const int64_t n = random_between(1, LARGEST_NUMBER);
    int64_t primes[MOST_PRIME_FACTORS], product = 1;
    for (size_t j = factorize(n, primes); j-- > 0; product *= primes[j]) assert_true(is_prime(primes[j]));
    assert_int_equal(product, n);
  }
}

TEST(overflow_is_caught_at_its_edge) {
  int64_t result = 0;
  assert_true(checked_multiply(INT64_MIN / 2, 2, &result) && result == INT64_MIN);
  assert_false(checked_multiply(INT64_MIN / 2, -2, &result));
  assert_true(checked_power(-2, 63, &result) && result == INT64_MIN);
  assert_false(checked_power(2, 63, &result));
  assert_false(checked_add(INT64_MAX, 1, &result));
  assert_false(checked_subtract(0, INT64_MIN, &result));
  assert_int_equal(square_root(LARGEST_NUMBER - 1), 999999999);
}

/* The keys differ in length, and in the width to which they are packed. */
static Position key_for(int64_t number, int64_t words[5]) {
  for (size_t i = 0; i < 5; i++) words[i] = 0;
  words[number % 5] = (number / 5 + 1) * (INT64_C(1) << number % 7 * 6) * 2 + 1;
  words[0] += number % 5 ? number % 7 : 0;
  return (Position){words, (size_t)(number % 5) + 1};
}

TEST(a_table_keeps_whole_keys_apart) {
  Context context;
  context_init(&context);
  Table table = {0};
  int64_t words[5];
  for (int64_t i = 0; i < 20000; i++) {
    const Position key = key_for(i, words);
    if (key.length > 1) assert_int_equal(table_get(&table, key), 0);
    assert_true(table_put(&context, &table, key, (uint64_t)i + 1));
  }
  for (int64_t i = 0; i < 20000; i++)
    if (i % 5) assert_int_equal(table_get(&table, key_for(i, words)), i + 1);
  table_free(&context, &table);
  assert_int_equal(context.memory_used, 0);
}

TEST(the_budget_is_never_passed) {
  Context context;
  context_init(&context);
  context.memory_limit = 10000;
  Words words = {0};
  while (VECTOR_PUSH(&context, &words, 7)) assert_true(context.memory_used <= context.memory_limit);
  assert_int_equal(context.fault, FAULT_MEMORY);
  assert_int_equal(VECTOR_LAST(&words), 7);
  assert_null(allocate(&context, SIZE_MAX / 2, 4));
  VECTOR_FREE(&context, &words);
}

TEST(a_budget_clears_only_what_it_caused) {
  Context context;
  context_init(&context);
  const Budget outer = budget_begin(&context, (Limit){.work = 100});
  Budget inner = budget_begin(&context, (Limit){.work = 10});
  assert_false(context_work(&context, 20) || budget_end(&context, inner));
  assert_true(context_work(&context, 20));
  inner = budget_begin(&context, (Limit){1000, in_seconds(1000), .is_optional = true});
  context_fail(&context, FAULT_INPUT, "a slip");
  assert_false(budget_end(&context, inner));
  assert_true(context_forgive(&context, FAULT_INPUT));
  inner = budget_begin(&context, (Limit){.work = 1000});
  assert_false(context_work(&context, 100) || budget_end(&context, inner) || context_ok(&context));
  assert_false(budget_end(&context, outer));
  assert_true(context_ok(&context));
}

TEST(packed_numbers_come_back) {
  static Archive archive;
  static uint64_t words[20000];
  archive = (Archive){.stream = fopen(write_file(SCRATCH "packed", ""), "w+b")};
  assert_non_null(archive.stream);
  Packing packing = {.archive = &archive};
  for (size_t i = 0; i < COUNT_OF(words); i++) {
    words[i] = digest_with(0, i) >> random_between(0, 63) >> random_between(0, 1);
    pack_word(&packing, words[i]);
  }
  end_packing(&packing);
  archive_end_run(&archive);
  assert_int_equal(fseek(archive.stream, 0, SEEK_SET), 0);
  packing = (Packing){.archive = &archive};
  for (size_t i = 0; i < COUNT_OF(words); i++) assert_true(unpack_word(&packing) == words[i]);
  assert_false(archive.has_failed);
  assert_int_equal(fclose(archive.stream), 0);
}

RUN_TESTS(T(primes_and_factors_are_right), T(packed_numbers_come_back), T(overflow_is_caught_at_its_edge),
          T(a_table_keeps_whole_keys_apart), T(the_budget_is_never_passed),
          T(a_budget_clears_only_what_it_caused))
