#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

size_t sp_utf8_decode(const char *text, size_t size, uint32_t *character)
{
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    if (size == 0) {
        return 0;
    }
    const uint32_t lead = (unsigned char)text[0];
    if (lead < 0x80) {
        *character = lead;
        return 1;
    }
    const size_t length = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC0 || lead > 0xF4 || length > size) {
        return 0;
    }
    uint32_t value = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(text[i])) {
            return 0;
        }
        value = value << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    const bool surrogate = value >= 0xD800 && value <= 0xDFFF;
    if (value < SMALLEST[length] || value > 0x10FFFF || surrogate) {
        return 0;
    }
    *character = value;
    return length;
}

sp_utf8 sp_utf8_encode(uint32_t character)
{
    static const uint32_t LEADS[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = 1U + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    sp_utf8 encoded = {{0}};
    for (size_t i = length - 1; i > 0; i--, character >>= 6) {
        encoded.text[i] = (char)(0x80U | (character & 0x3FU));
    }
    encoded.text[0] = (char)(LEADS[length] | character);
    return encoded;
}

size_t sp_utf8_count(const char *text, size_t size)
{
    size_t count = 0;
    for (size_t i = 0; i < size; i++) {
        count += !is_continuation(text[i]);
    }
    return count;
}

void sp_utf8_drop_broken_tail(char *text)
{
    const size_t size = strlen(text);
    size_t last = size;
    while (last > 0 && is_continuation(text[--last])) {
    }
    uint32_t character = 0;
    if (sp_utf8_decode(text + last, size - last, &character) == 0) {
        text[last] = '\0';
    }
}

void sp_utf8_copy(char *copy, size_t size, const char *text)
{
    size_t used = 0;
    for (size_t left = strlen(text); left > 0;) {
        uint32_t character = 0;
        const size_t valid = sp_utf8_decode(text + used, left, &character);
        const size_t length = MAX(valid, 1);
        if (used + length >= size) {
            break;
        }
        memcpy(copy + used, valid > 0 ? text + used : "?", length);
        used += length;
        left -= length;
    }
    copy[used] = '\0';
}

void sp_append(char *text, size_t size, const char *format, ...)
{
    const size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, size - used, format, arguments);
    va_end(arguments);
}

void sp_utf8_tidy(char *copy, size_t size, const char *text, size_t length)
{
    size_t used = 0;
    size_t kept = 0;
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        const size_t valid = sp_utf8_decode(text + at, length - at, &character);
        at += MAX(valid, 1);
        if (valid == 0 || character == 0xFFFE || character == 0xFFFF) {
            character = '?';
        } else if (sp_is_control(character)) {
            character = ' ';
        }
        const sp_utf8 encoded = sp_utf8_encode(character);
        const size_t bytes = used == 0 && character == ' ' ? 0 : strlen(encoded.text);
        if (used + bytes >= size) {
            break;
        }
        memcpy(copy + used, encoded.text, bytes);
        used += bytes;
        kept = character == ' ' ? kept : used;
    }
    copy[kept] = '\0';
}

bool sp_is_control(uint32_t character)
{
    const bool c0_or_c1 = character < 0x20 || (character >= 0x7F && character <= 0x9F);
    const bool break_or_override = character >= 0x2028 && character <= 0x202E;
    const bool isolate = character >= 0x2066 && character <= 0x2069;
    return c0_or_c1 || break_or_override || isolate || character == 0xFEFF;
}

sp_quoted sp_quote(const char *text)
{
    return sp_quote_bytes(text, strlen(text));
}

sp_quoted sp_quote_bytes(const char *text, size_t size)
{
    static const char ELLIPSIS[] = "...";
    const size_t widest = 4; /* Of a character, and of an escape. */
    sp_quoted quoted = {{0}};
    size_t used = 0;
    for (size_t at = 0; at < size;) {
        if (used + widest + sizeof ELLIPSIS > sizeof quoted.text) {
            memcpy(quoted.text + used, ELLIPSIS, sizeof ELLIPSIS);
            break;
        }
        uint32_t character = 0;
        const size_t length = sp_utf8_decode(text + at, size - at, &character);
        if (length == 0 || sp_is_control(character)) {
            snprintf(quoted.text + used, widest + 1, "\\x%02X", (unsigned char)text[at]);
            used += widest;
            at++;
        } else {
            memcpy(quoted.text + used, text + at, length);
            used += length;
            at += length;
        }
    }
    return quoted;
}

bool sp_scan_number(const char **cursor, uint64_t max, uint64_t *value)
{
    const char *at = *cursor;
    uint64_t number = 0;
    for (; *at >= '0' && *at <= '9'; at++) {
        const uint64_t digit = (uint64_t)(*at - '0');
        if (digit > max || number > (max - digit) / 10) {
            return false;
        }
        number = number * 10 + digit;
    }
    if (at == *cursor) {
        return false;
    }
    *cursor = at;
    *value = number;
    return true;
}

bool sp_parse_number(const char *text, uint64_t min, uint64_t max, uint64_t *value)
{
    return sp_scan_number(&text, max, value) && *text == '\0' && *value >= min;
}

static int ascii_lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool sp_same_word(const char *a, const char *b)
{
    for (; *a != '\0' && ascii_lower(*a) == ascii_lower(*b); a++, b++) {
    }
    return *a == '\0' && *b == '\0';
}
