//! Every-SG.
