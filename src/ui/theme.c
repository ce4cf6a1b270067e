#include "ui/theme.h"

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
    .poison = RGB(0xB678F0),
    .apple = RGB(0xFF5C72),
    .leaf = RGB(0x7BE08A),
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

const theme *theme_default(void)
{
    return &DARK;
}
