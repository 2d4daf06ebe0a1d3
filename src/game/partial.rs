//! A board half known, and what the box and the spiral imply about the rest.
