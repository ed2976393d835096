#include "config.h"

#include "formats/chequer-native.h"

/* clang-format off */
const ChequerNativeKey chequer_native_board_keys[] = {
  { "stock-only", offsetof (ChequerBoard, goal.stock_only) },
  { "keep-order", offsetof (ChequerBoard, goal.keep_order) },
  { "corners-touch", offsetof (ChequerBoard, goal.corners) },
  { "no-buying", offsetof (ChequerBoard, goal.buy), .absent = TRUE },
  { "no-reuse", offsetof (ChequerBoard, goal.reuse), .absent = TRUE },
  { "rows-made", offsetof (ChequerBoard, making.n_rows_made), 0, CHEQUER_MAX_SIDE },
  { "follow-rows", offsetof (ChequerBoard, making.is_followed) },
  { "back-and-forth", offsetof (ChequerBoard, making.back_and_forth) },
  { NULL },
};

const ChequerNativeKey chequer_native_color_keys[] = {
  { "chosen", offsetof (ChequerColor, rgb_chosen) },
  { "in-stock", offsetof (ChequerColor, in_stock) },
  { "order", offsetof (ChequerColor, order), 1, CHEQUER_MAX_COLORS },
  { "spares", offsetof (ChequerColor, spares), 0, CHEQUER_MAX_SPARES },
  { "look", offsetof (ChequerColor, look), 1, CHEQUER_MAX_COLORS },
  { NULL },
};
/* clang-format on */
