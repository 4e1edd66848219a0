//! The flags that choose a part of a list.

pub const ONLY_WORDS: &str = "cards, or any of safe, unreadable, same, paired, stray";

#[derive(clap::Args, serde::Serialize)]
pub struct SelectFlags {
    #[arg(long, value_name = "WORD,...", help = format!("Keep only these labels: {ONLY_WORDS}"))]
    only: Vec<String>,

    /// Start at the first label that is not before this one
    #[arg(long, value_name = "LABEL", allow_negative_numbers = true)]
    from: Option<String>,

    /// Then pass over N labels
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    skip: Option<String>,

    /// Then keep N labels; exit 1 if fewer remain
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    take: Option<String>,
}
