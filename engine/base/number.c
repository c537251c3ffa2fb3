#include "base/number.h"

#include <inttypes.h>
#include <stdio.h>

enum { PLACES = 6, EXPONENT_LIMIT = 100000000 };

static uint64_t magnitude(int64_t value) {
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

uint64_t number_multiply_halves(uint64_t left, uint64_t right, uint64_t *low) {
    uint64_t lowest = (left & UINT32_MAX) * (right & UINT32_MAX);
    uint64_t first = (left >> 32) * (right & UINT32_MAX) + (lowest >> 32);
    uint64_t second = (left & UINT32_MAX) * (right >> 32) + (first & UINT32_MAX);
    *low = left * right;
    return (left >> 32) * (right >> 32) + (first >> 32) + (second >> 32);
}

/* Long division of a 128-bit number. The divisor is at most 2^63 and above `high`. */
static uint64_t divide_halves(uint64_t high, uint64_t low, uint64_t divisor, uint64_t *remainder) {
    if (high == 0) {
        *remainder = low % divisor;
        return low / divisor;
    }
    for (int bit = 0; bit < 64; bit++) {
        high = high << 1 | low >> 63;
        low <<= 1;
        if (high >= divisor) {
            high -= divisor;
            low |= 1;
        }
    }
    *remainder = high;
    return low;
}

faro_number number_scale(faro_number value, int64_t numerator, int64_t denominator) {
    if (denominator == 0) {
        return 0;
    }
    bool negative = ((value < 0) != (numerator < 0)) != (denominator < 0);
    uint64_t divisor = magnitude(denominator);
    uint64_t low = 0;
    uint64_t high = number_multiply_halves(magnitude(value), magnitude(numerator), &low);
    uint64_t quotient = UINT64_MAX;
    uint64_t remainder = 0;
    if (high < divisor) {
        quotient = divide_halves(high, low, divisor, &remainder);
    }
    if (quotient >= FARO_NUMBER_MAX) {
        return negative ? NUMBER_MIN : FARO_NUMBER_MAX;
    }
    quotient += remainder >= divisor - remainder;
    return negative ? -(faro_number)quotient : (faro_number)quotient;
}

faro_number number_multiply_wide(faro_number left, faro_number right) {
    return number_scale(left, right, FARO_ONE);
}

faro_number faro_number_from_whole(int64_t whole) {
    return number_from_whole(whole);
}

int64_t faro_number_to_whole(faro_number number) {
    return number_to_whole(number);
}

double faro_number_to_double(faro_number number) {
    return (double)number / (double)FARO_ONE;
}

HOT_CALL faro_number faro_number_add(faro_number left, faro_number right) {
    return number_add(left, right);
}

HOT_CALL faro_number faro_number_subtract(faro_number left, faro_number right) {
    return number_subtract(left, right);
}

faro_number faro_number_multiply(faro_number left, faro_number right) {
    return number_multiply(left, right);
}

faro_number faro_number_divide(faro_number left, faro_number right) {
    return number_scale(left, FARO_ONE, right);
}

faro_number faro_number_floor(faro_number number) {
    return number_floor(number);
}

static const char *skip_digits(const char *text, const char *end) {
    while (text < end && *text >= '0' && *text <= '9') {
        text++;
    }
    return text;
}

/* Reads what follows the digits: nothing, or an exponent. */
static bool parse_exponent(const char *text, const char *end, int64_t *exponent) {
    *exponent = 0;
    if (text == end) {
        return true;
    }
    if (*text != 'e' && *text != 'E') {
        return false;
    }
    text++;
    bool negative = text < end && *text == '-';
    text += text < end && (*text == '-' || *text == '+');
    if (text == end || skip_digits(text, end) != end) {
        return false;
    }
    for (; text < end && *exponent < EXPONENT_LIMIT; text++) {
        *exponent = *exponent * 10 + (*text - '0');
    }
    *exponent = negative ? -*exponent : *exponent;
    return true;
}

/* The first `kept` digits as a whole number, padded with zeros and rounded by the next one. */
static bool gather_digits(const char *text, const char *end, int64_t kept, uint64_t *total) {
    *total = 0;
    for (; kept >= 0 && (text < end || *total != 0); kept--) {
        text += text < end && *text == '.';
        unsigned digit = text < end ? (unsigned)(*text++ - '0') : 0;
        if (kept == 0) {
            *total += digit >= 5;
        } else if (*total > FARO_NUMBER_MAX / 10) {
            return false;
        } else {
            *total = *total * 10 + digit;
        }
    }
    return *total <= FARO_NUMBER_MAX;
}

bool faro_number_parse(const char *text, size_t length, faro_number *number) {
    const char *end = text + length;
    bool negative = length > 0 && *text == '-';
    const char *digits = text + negative;
    const char *point = skip_digits(digits, end);
    const char *last = point < end && *point == '.' ? skip_digits(point + 1, end) : point;
    int64_t exponent = 0;
    uint64_t total = 0;
    if (point == digits || last == point + 1 || !parse_exponent(last, end, &exponent) ||
        !gather_digits(digits, last, (point - digits) + exponent + PLACES, &total)) {
        return false;
    }
    *number = negative ? -(faro_number)total : (faro_number)total;
    return true;
}

const char *faro_number_format(faro_number number, char text[FARO_NUMBER_TEXT_SIZE]) {
    uint64_t size = magnitude(number);
    int length = snprintf(text, FARO_NUMBER_TEXT_SIZE, "%s%" PRIu64 ".%06u", number < 0 ? "-" : "",
                          size / FARO_ONE, (unsigned)(size % FARO_ONE));
    while (text[length - 1] == '0') {
        length--;
    }
    text[text[length - 1] == '.' ? length - 1 : length] = '\0';
    return text;
}
