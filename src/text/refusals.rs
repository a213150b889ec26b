//! Why a link, a file or a request for a puzzle is refused.
