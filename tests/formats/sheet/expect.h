#pragma once

#include "reading.h"
#include "workbooks.h"

#define OPTIONS(...) (&(ChequerReadOptions){ __VA_ARGS__ })
#define CELL(style, n) "<table-cell style-name='" style "' number-columns-repeated='" #n "'/>"
#define ROWS(n, cells) "<table-row number-rows-repeated='" #n "'>" cells "</table-row>"

/* Both take @bytes over. In @cells, r, g, b, k and w stand for the codes of the fills. @notice is
 * in one of the notices; "" is for none at all. */
void
expect (GBytes *bytes, const ChequerReadOptions *options, const char *cells, const char *notice);
void expect_refusal (GBytes *bytes, const ChequerReadOptions *options, const char *cause);

/* Workbooks from rows as test_xlsx_cells() takes them, from the XML of a sheet, and from a page. */
GBytes *sheets (const char *first, const char *second);
GBytes *sheet (const char *rows);
GBytes *xml (const char *worksheet);
GBytes *html (const char *text);
