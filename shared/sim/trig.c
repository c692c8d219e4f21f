#include "shared/sim/trig.h"

#include "shared/sim/units.h"

/* For each whole degree to 91. A straight line between two is within 0.00005 of the sine. */
static const int32_t SINES[] = {
    0,     1144,  2287,  3430,  4572,  5712,  6850,  7987,  9121,  10252, 11380, 12505,
    13626, 14742, 15855, 16962, 18064, 19161, 20252, 21336, 22415, 23486, 24550, 25607,
    26656, 27697, 28729, 29753, 30767, 31772, 32768, 33754, 34729, 35693, 36647, 37590,
    38521, 39441, 40348, 41243, 42126, 42995, 43852, 44695, 45525, 46341, 47143, 47930,
    48703, 49461, 50203, 50931, 51643, 52339, 53020, 53684, 54332, 54963, 55578, 56175,
    56756, 57319, 57865, 58393, 58903, 59396, 59870, 60326, 60764, 61183, 61584, 61966,
    62328, 62672, 62997, 63303, 63589, 63856, 64104, 64332, 64540, 64729, 64898, 65048,
    65177, 65287, 65376, 65446, 65496, 65526, 65536, 65526
};

/* From 0 to a quarter turn. */
static inline int32_t acute_sine(uint32_t angle)
{
    const uint32_t degree = angle / DEGREE;
    const uint32_t part = angle % DEGREE;
    const int32_t sine = SINES[degree];
    return sine + (int32_t)((uint32_t)(SINES[degree + 1] - sine) * part / DEGREE);
}

SineAndCosine trig_both(int32_t angle)
{
    enum { QUARTER_TURN = FULL_TURN / 4 };
    const uint32_t turn = (uint32_t)wrap_i32(angle, FULL_TURN);
    const int32_t sine = acute_sine(turn % QUARTER_TURN);
    const int32_t cosine = acute_sine(QUARTER_TURN - turn % QUARTER_TURN);
    /* A quarter turn apart. A table, as no processor can guess which way each player faces. */
    const int32_t sines[] = { sine, cosine, -sine, -cosine, sine };
    return (SineAndCosine){ sines[turn / QUARTER_TURN], sines[turn / QUARTER_TURN + 1] };
}

int32_t trig_sin(int32_t angle)
{
    return trig_both(angle).sine;
}

int32_t trig_cos(int32_t angle)
{
    return trig_both(angle).cosine;
}

int64_t root_rounded_up(int64_t square)
{
    int64_t root = 0;
    for (int64_t bit = INT64_C(1) << 30; bit > 0; bit >>= 1) {
        if ((root + bit) * (root + bit) <= square) {
            root += bit;
        }
    }
    return root * root < square ? root + 1 : root;
}
