//! `ninefold play --plain`.
