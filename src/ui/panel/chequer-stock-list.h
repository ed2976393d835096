#pragma once

#include "ui/chequer-pane.h"

/* A check box for each color: is it in stock? */
#define CHEQUER_TYPE_STOCK_LIST (chequer_stock_list_get_type ())
G_DECLARE_FINAL_TYPE (ChequerStockList, chequer_stock_list, CHEQUER, STOCK_LIST, ChequerPane)
