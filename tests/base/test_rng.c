/* The random number generator. */
#include "base/rng.h"
#include "support/suite.h"

START_TEST(it_gives_the_known_outputs_of_splitmix64)
{
    sp_rng rng = {0};
    ck_assert_uint_eq(sp_rng_next(&rng), UINT64_C(0xE220A8397B1DCDAF));
    ck_assert_uint_eq(sp_rng_next(&rng), UINT64_C(0x6E789E6AA1B965F4));
    ck_assert_uint_eq(sp_rng_next(&rng), UINT64_C(0x06C45D188009454F));
}
END_TEST

START_TEST(a_large_bound_brings_no_bias)
{
    /* Scaling without rejection would make half of these multiples of three. */
    const uint32_t bound = UINT32_C(3) << 30;
    sp_rng rng = {1};
    int multiples = 0;
    for (int i = 0; i < 30000; i++) {
        const uint32_t value = sp_rng_below(&rng, bound);
        require(value < bound);
        multiples += value % 3 == 0;
    }
    ck_assert_int_lt(abs(multiples - 10000), 300);
}
END_TEST

SUITE(it_gives_the_known_outputs_of_splitmix64, a_large_bound_brings_no_bias)
