// What the page needs of the rules while a board is being entered.
export {};
