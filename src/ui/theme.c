#include "ui/theme.h"

#include <assert.h>

static const theme DARK = {
    .background = RGB(0x131C26),
    .frame = RGB(0x0C131B),
    .panel = RGB(0x1F2F3F),
    .raised = RGB(0x2C4156),
    .text = RGB(0xF0F5FA),
    .muted = RGB(0xA0B4C7),
    .accent = RGB(0x5FE39A),
    .on_accent = RGB(0x0B1A14),
    .danger = RGB(0xFF8592),
    .gold = RGB(0xFFD875),
    .primary = RGB(0x5FE39A),
    .on_primary = RGB(0x0B1A14),
    .button = RGB(0x2C4156),
    .on_button = RGB(0xF0F5FA),
    .focus = RGB(0x131C26),
    .focus_edge = RGB(0xF0F5FA),
    .title = RGB(0xF0F5FA),
    .cells = {RGB(0x1C2A38), RGB(0x203040)},
    .shadow = 0x48000000,
    .wall = RGB(0x56718D),
    .apple = RGB(0xFF5C72),
    .eye = WHITE,
    .pupil = RGB(0x101820),
    .skins = {{RGB(0x6FEDAA), RGB(0x3FC49A), 0x78FFFFFF},
              {RGB(0x4F94F8), RGB(0x3F5FD0), 0x78FFFFFF},
              {RGB(0xFFB020), RGB(0xE07A14), 0x78FFFFFF},
              {RGB(0xE85590), RGB(0xA82860), 0x78FFFFFF},
              {RGB(0xB88AF5), RGB(0x7A4FC8), 0x78FFFFFF},
              {RGB(0x3FC4CF), RGB(0x23799C), 0x78FFFFFF}},
    .squares = {RGB(0xF7EFDE), RGB(0xECDFC2)},
    .goal = RGB(0xFFD875),
    .on_square = RGB(0x43361F),
    .wood = RGB(0xCF9650),
    .wood_edge = RGB(0x84551F),
    .tokens = {RGB(0xD93840), RGB(0x2673D9), RGB(0x9551CE), RGB(0x12855A), RGB(0xBD5B0C),
               RGB(0xC93A8C)},
};

/* Warm paper, with inks dark enough to write in. */
static const theme LIGHT = {
    .background = RGB(0xF3EFE6),
    .frame = RGB(0xE2DCCD),
    .panel = RGB(0xFFFDF8),
    .raised = RGB(0xE6E1D3),
    .text = RGB(0x1F2A33),
    .muted = RGB(0x4F5B66),
    .accent = RGB(0x0A6B45),
    .on_accent = RGB(0xFFFFFF),
    .danger = RGB(0xB01E3A),
    .gold = RGB(0x7D5400),
    .primary = RGB(0x0A6B45),
    .on_primary = RGB(0xFFFFFF),
    .button = RGB(0xD8D0BC),
    .on_button = RGB(0x1F2A33),
    .focus = RGB(0xFFFDF8),
    .focus_edge = RGB(0x1F2A33),
    .title = RGB(0x1F2A33),
    .cells = {RGB(0xFBF9F1), RGB(0xF1EEE0)},
    .shadow = 0x28302410,
    .wall = RGB(0x8C9BAB),
    .apple = RGB(0xE5354F),
    .eye = RGB(0xFFFFFF),
    .pupil = RGB(0x101820),
    .skins = {{RGB(0x0E8560), RGB(0x4FC4A4), 0x78FFFFFF},
              {RGB(0x2A58E0), RGB(0x5A88F4), 0x78FFFFFF},
              {RGB(0xB85A00), RGB(0xF0A020), 0x78FFFFFF},
              {RGB(0x6E1450), RGB(0x9C3070), 0x78FFFFFF},
              {RGB(0x8447D0), RGB(0xB48AEE), 0x78FFFFFF},
              {RGB(0x0B7C8C), RGB(0x45B9C6), 0x78FFFFFF}},
    .squares = {RGB(0xFFFBF0), RGB(0xF3E7CB)},
    .goal = RGB(0xFFD875),
    .on_square = RGB(0x43361F),
    .wood = RGB(0xCF9650),
    .wood_edge = RGB(0x84551F),
    .tokens = {RGB(0xD93840), RGB(0x2673D9), RGB(0x9551CE), RGB(0x12855A), RGB(0xBD5B0C),
               RGB(0xC93A8C)},
};

/* Bright, flat colours on black. */
static const theme CONTRAST = {
    .background = RGB(0x000000),
    .frame = RGB(0x26262B),
    .panel = RGB(0x1C1C20),
    .raised = RGB(0x38383F),
    .text = RGB(0xFFFFFF),
    .muted = RGB(0xE0E0E0),
    .accent = RGB(0x3DFF8B),
    .on_accent = RGB(0x000000),
    .danger = RGB(0xFF9C9C),
    .gold = RGB(0xFFE600),
    .primary = RGB(0x3DFF8B),
    .on_primary = RGB(0x000000),
    .button = RGB(0x38383F),
    .on_button = RGB(0xFFFFFF),
    .focus = RGB(0x000000),
    .focus_edge = RGB(0xFFE600),
    .title = RGB(0xFFFFFF),
    .cells = {RGB(0x000000), RGB(0x121214)},
    .shadow = 0x00000000,
    .wall = RGB(0xE8E8E8),
    .apple = RGB(0xFF4040),
    .eye = RGB(0xFFFFFF),
    .pupil = RGB(0x000000),
    .skins = {{RGB(0x70FFB0), RGB(0x40D898), 0x90000000},
              {RGB(0x3D9BFF), RGB(0x2A74F0), 0x90000000},
              {RGB(0xFFC400), RGB(0xFF9500), 0x90000000},
              {RGB(0xF5509B), RGB(0xC83078), 0x90000000},
              {RGB(0xFF8066), RGB(0xF0503C), 0x90000000},
              {RGB(0x2EE6D6), RGB(0x0FAFA8), 0x90000000}},
    .squares = {RGB(0xFFFFFF), RGB(0xE2E2E2)},
    .goal = RGB(0xFFE600),
    .on_square = RGB(0x000000),
    .wood = RGB(0xE08A00),
    .wood_edge = RGB(0x000000),
    .tokens = {RGB(0xE01525), RGB(0x1F6BF0), RGB(0xA03FE8), RGB(0x008540), RGB(0xB85C00),
               RGB(0xD41F8C)},
};

/* One ink on a green screen. Things differ by shade and shape alone. */
static const theme LCD = {
    .background = RGB(0xB4C68E),
    .frame = RGB(0x9DB077),
    .panel = RGB(0xC0D09C),
    .raised = RGB(0xA6B980),
    .text = RGB(0x18240F),
    .muted = RGB(0x2E3D20),
    .accent = RGB(0x1F2E14),
    .on_accent = RGB(0xC7D6A4),
    .danger = RGB(0x18240F),
    .gold = RGB(0x24331A),
    .primary = RGB(0x1F2E14),
    .on_primary = RGB(0xC7D6A4),
    .button = RGB(0x8FA36A),
    .on_button = RGB(0x18240F),
    .focus = RGB(0xDCE7C0),
    .focus_edge = RGB(0x18240F),
    .title = RGB(0x18240F),
    .cells = {RGB(0xC0D09C), RGB(0xB8C993)},
    .shadow = 0x2018240F,
    .wall = RGB(0x5E7046),
    .apple = RGB(0x18240F),
    .eye = RGB(0xDCE7C0),
    .pupil = RGB(0x18240F),
    .sprites = {RGB(0x0C1406), RGB(0xC7D6A4)},
    .skins = {{RGB(0x0C1406), RGB(0x18240F), 0x70C7D6A4},
              {RGB(0x4A5B36), RGB(0x7B8E5C), 0xC018240F},
              {RGB(0x212F16), RGB(0x5A6C42), 0x00000000},
              {RGB(0x354526), RGB(0x354526), 0xFFDCE7C0},
              {RGB(0x24331A), RGB(0x55673E), 0x7018240F},
              {RGB(0x3A4A29), RGB(0x3A4A29), 0xA0DCE7C0}},
    .squares = {RGB(0xC7D6A4), RGB(0xB8C993)},
    .goal = RGB(0xDCE7C0),
    .on_square = RGB(0x18240F),
    .wood = RGB(0x93A66E),
    .wood_edge = RGB(0x3F5030),
    .tokens = {RGB(0x18240F), RGB(0x4A5B36), RGB(0x2E3D20), RGB(0x55673E), RGB(0x24331A),
               RGB(0x3F5030)},
};

/* White cards on a sunny day. */
static const theme BRIGHT = {
    .scenic = true,
    .background = RGB(0xD5EEFB),
    .frame = RGB(0xDCE4EE),
    .panel = WHITE,
    .raised = RGB(0xE9EEF5),
    .text = RGB(0x1B2838),
    .muted = RGB(0x4D5F78),
    .accent = RGB(0x6A32D6),
    .on_accent = WHITE,
    .danger = RGB(0xB81D36),
    .gold = RGB(0x835500),
    .primary = RGB(0xFFD23A),
    .on_primary = RGB(0x1B2838),
    .button = RGB(0x205A2B),
    .on_button = RGB(0xFFFFFF),
    .focus = RGB(0xFFD23A),
    .focus_edge = RGB(0x1B2838),
    .title = RGB(0xFFFFFF),
    .title_edge = RGB(0x1D5CA8),
    .cells = {RGB(0xF4FAE6), RGB(0xE8F4D0)},
    .shadow = 0x30102810,
    .wall = RGB(0x3E8E41),
    .apple = RGB(0xF0413A),
    .eye = WHITE,
    .pupil = RGB(0x1B2030),
    .skins = {{RGB(0x9A5CFF), RGB(0x6A32D6), 0x78FFFFFF},
              {RGB(0xFFB627), RGB(0xF08A16), 0x78FFFFFF},
              {RGB(0xE83E74), RGB(0xB01E50), 0x78FFFFFF},
              {RGB(0x4FE8D0), RGB(0x1FBFA8), 0x78FFFFFF},
              {RGB(0x3D9BFF), RGB(0x1F66D0), 0x78FFFFFF},
              {RGB(0xFF6A4D), RGB(0xD23B28), 0x78FFFFFF}},
    .squares = {RGB(0xFFF6D6), RGB(0xFFE3B3)},
    .goal = RGB(0xFFD23A),
    .on_square = RGB(0x1B2838),
    .wood = RGB(0xD99A4E),
    .wood_edge = RGB(0x8A5420),
    .tokens = {RGB(0xD93840), RGB(0x2673D9), RGB(0x9551CE), RGB(0x12855A), RGB(0xBD5B0C),
               RGB(0xC93A8C)},
};

const theme *theme_at(int index)
{
    static const theme *const THEMES[THEME_COUNT] = {&DARK, &LIGHT, &CONTRAST, &LCD, &BRIGHT};
    assert(index >= 0 && index < THEME_COUNT);
    return THEMES[index];
}

const theme *theme_default(void)
{
    return &BRIGHT;
}

static float linear(uint32_t channel)
{
    const float level = (float)(channel & 0xFFU) / 255;
    return level <= 0.04045F ? level / 12.92F : powf((level + 0.055F) / 1.055F, 2.4F);
}

float color_luminance(color paint)
{
    return 0.2126F * linear(paint >> 16) + 0.7152F * linear(paint >> 8) + 0.0722F * linear(paint);
}

color theme_ink_on(color ground)
{
    static const float EVEN = 0.179F; /* Here both have the same contrast, 4.58:1. */
    return color_luminance(ground) > EVEN ? BLACK : WHITE;
}
