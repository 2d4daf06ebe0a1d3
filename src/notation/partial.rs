//! A board half known, as one line that is safe in a URL.
