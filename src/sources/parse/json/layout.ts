// What wasm/ and its callers agree on. Both compilers read this file.

/** Addresses in the memory. Sixteen bytes are read and written at once, so each part has slack. */
export const RESULT_AT = 64;
export const ITEMS_AT = 128;
export const MAX_ITEMS = 32;
export const TABLE_AT = 1024;
export const TABLE_BYTES = 64 * 1024;
export const INPUT_AT = TABLE_AT + TABLE_BYTES + 64;
export const INPUT_BYTES = 256 * 1024;
export const OUTPUT_AT = INPUT_AT + INPUT_BYTES + 64;
/** The names of an object that has twins are written twice. */
export const HOLES_AT = OUTPUT_AT + INPUT_BYTES * 2 + 1024;
export const HOLES_BYTES = 32 * 1024;
export const VARYING_AT = HOLES_AT + HOLES_BYTES;
export const PATH_AT = VARYING_AT + 64;
export const PATH_BYTES = 4096;
export const MEMORY_BYTES = PATH_AT + PATH_BYTES + 64;

/**
 * The table lists the fields of each object that matter. An entry is four 32-bit numbers: the
 * address of its key, the key's length, its flags, and the address of the list for its own fields.
 * A key at address 0 ends a list. Before its first entry, a list has 32 bits that tell which lengths
 * a matching key may have, the last of them for any longer one.
 */
export const ENTRY_BYTES = 16;
export const LENGTHS_BYTES = 4;

/** It is written, with those of its fields that have this flag too. */
export const SHOWN = 1;
/** It is written with all that is in it. */
export const KEPT = 2;
/** An object that has it needs more than an outline. */
export const WATCHED = 4;
/** The entry stands for every key that starts with its own. */
export const PREFIX = 8;
/** Unless its value is a key in its own list, the object needs more than an outline. */
export const ONE_OF = 16;
/** The flags from this bit on number the fields in which twins differ, from 1. */
export const VARYING_SHIFT = 8;

/** The result is these 32-bit numbers. */
export const ITEMS = 0;
/** The run ended at an object that the input holds only a part of. */
export const WAS_CUT_OFF = 1;
export const OUTPUT_END = 2;
export const IS_ASCII = 3;

/** And these for each item, which `Skimmed` describes. */
export const START = 0;
export const VALUE_END = 1;
export const END = 2;
export const LINES_BEFORE = 3;
export const LINE_BREAKS = 4;
export const ITEM_FLAGS = 5;
export const ITEM_NUMBERS = 6;

/** The flags of an item. */
export const IS_OUTLINE = 1;
export const HAS_NULLS = 2;
export const HAS_TWINS = 4;
