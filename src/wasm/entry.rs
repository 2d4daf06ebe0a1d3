//! The bindings for a board being entered. The package does not export these.
