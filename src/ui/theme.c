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
    .cells = {RGB(0x1C2A38), RGB(0x203040)},
    .shadow = 0x48000000,
    .wall = RGB(0x56718D),
    .apple = RGB(0xFF5C72),
    .eye = WHITE,
    .pupil = RGB(0x101820),
    .skins = {{RGB(0x5FE39A), RGB(0x1F9E8C), 0x78FFFFFF},
              {RGB(0x62A8F8), RGB(0x3F5FD0), 0x78FFFFFF},
              {RGB(0xF7AE45), RGB(0xD9702A), 0x78FFFFFF},
              {RGB(0xB88AF5), RGB(0x7A4FC8), 0x78FFFFFF},
              {RGB(0xF2706F), RGB(0xB8405E), 0x78FFFFFF},
              {RGB(0x3FC4CF), RGB(0x23799C), 0x78FFFFFF}},
    .squares = {RGB(0xF7EFDE), RGB(0xECDFC2)},
    .goal = RGB(0xFFD875),
    .on_square = RGB(0x43361F),
    .wood = RGB(0xCF9650),
    .wood_edge = RGB(0x84551F),
    .tokens = {RGB(0xD93840), RGB(0x2673D9), RGB(0x9551CE), RGB(0x12855A), RGB(0xBD5B0C),
               RGB(0xC93A8C)},
    .on_token = WHITE,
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
    .cells = {RGB(0xFBF9F1), RGB(0xF1EEE0)},
    .shadow = 0x28302410,
    .wall = RGB(0x8C9BAB),
    .apple = RGB(0xE5354F),
    .eye = RGB(0xFFFFFF),
    .pupil = RGB(0x101820),
    .skins = {{RGB(0x0E8553), RGB(0x35B394), 0x78FFFFFF},
              {RGB(0x2469CE), RGB(0x62A0EE), 0x78FFFFFF},
              {RGB(0xB85A08), RGB(0xEE9F3A), 0x78FFFFFF},
              {RGB(0x8447D0), RGB(0xB48AEE), 0x78FFFFFF},
              {RGB(0xC93A4A), RGB(0xEE8088), 0x78FFFFFF},
              {RGB(0x0B7C8C), RGB(0x45B9C6), 0x78FFFFFF}},
    .squares = {RGB(0xFFFBF0), RGB(0xF3E7CB)},
    .goal = RGB(0xFFD875),
    .on_square = RGB(0x43361F),
    .wood = RGB(0xCF9650),
    .wood_edge = RGB(0x84551F),
    .tokens = {RGB(0xD93840), RGB(0x2673D9), RGB(0x9551CE), RGB(0x12855A), RGB(0xBD5B0C),
               RGB(0xC93A8C)},
    .on_token = RGB(0xFFFFFF),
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
    .cells = {RGB(0x000000), RGB(0x121214)},
    .shadow = 0x00000000,
    .wall = RGB(0xE8E8E8),
    .apple = RGB(0xFF4040),
    .eye = RGB(0xFFFFFF),
    .pupil = RGB(0x000000),
    .skins = {{RGB(0x3DFF8B), RGB(0x14C862), 0x90000000},
              {RGB(0x4DC9FF), RGB(0x2A9BF0), 0x90000000},
              {RGB(0xFFD21F), RGB(0xFF9F1A), 0x90000000},
              {RGB(0xFF8AF0), RGB(0xD95CE0), 0x90000000},
              {RGB(0xFF8066), RGB(0xF0503C), 0x90000000},
              {RGB(0x2EE6D6), RGB(0x0FAFA8), 0x90000000}},
    .squares = {RGB(0xFFFFFF), RGB(0xE2E2E2)},
    .goal = RGB(0xFFE600),
    .on_square = RGB(0x000000),
    .wood = RGB(0xE08A00),
    .wood_edge = RGB(0x000000),
    .tokens = {RGB(0xE01525), RGB(0x1F6BF0), RGB(0xA03FE8), RGB(0x008540), RGB(0xB85C00),
               RGB(0xD41F8C)},
    .on_token = RGB(0xFFFFFF),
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
    .cells = {RGB(0xC0D09C), RGB(0xB8C993)},
    .shadow = 0x2018240F,
    .wall = RGB(0x5E7046),
    .apple = RGB(0x18240F),
    .eye = RGB(0xDCE7C0),
    .pupil = RGB(0x18240F),
    .sprites = {RGB(0x0C1406), RGB(0xC7D6A4)},
    .skins = {{RGB(0x18240F), RGB(0x2E3D20), 0x70C7D6A4},
              {RGB(0x44552F), RGB(0x6A7D4E), 0xC018240F},
              {RGB(0x2E3D20), RGB(0x7B8E5C), 0x00000000},
              {RGB(0x4A5B36), RGB(0x4A5B36), 0xFFDCE7C0},
              {RGB(0x24331A), RGB(0x55673E), 0x7018240F},
              {RGB(0x3A4A29), RGB(0x3A4A29), 0xA0DCE7C0}},
    .squares = {RGB(0xC7D6A4), RGB(0xB8C993)},
    .goal = RGB(0xDCE7C0),
    .on_square = RGB(0x18240F),
    .wood = RGB(0x93A66E),
    .wood_edge = RGB(0x3F5030),
    .tokens = {RGB(0x18240F), RGB(0x4A5B36), RGB(0x2E3D20), RGB(0x55673E), RGB(0x24331A),
               RGB(0x3F5030)},
    .on_token = RGB(0xDCE7C0),
};

const theme *theme_at(int index)
{
    static const theme *const THEMES[THEME_COUNT] = {&DARK, &LIGHT, &CONTRAST, &LCD};
    assert(index >= 0 && index < THEME_COUNT);
    return THEMES[index];
}

const theme *theme_default(void)
{
    return &DARK;
}
