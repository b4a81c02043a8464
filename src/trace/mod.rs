//! A scene and its captioned steps.
