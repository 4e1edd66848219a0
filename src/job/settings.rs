//! The methods that fill a request.

/// Writes a method for each setting, which stores its argument in the field of
/// the same name. A front end can pass on what it has, given or not.
///
/// | kind | takes | stores |
/// |---|---|---|
/// | `texts` | `["a", "b"]`, or none | `Vec<String>` |
/// | `numbers` | `[1, 2]`, or none | `Vec<usize>` |
/// | `text` | `"a"` or `None` | `Option<String>` |
/// | `number` | `4` or `None` | `Option<usize>` |
/// | `switch` | `true` or `false` | `bool` |
/// | `value`, with a type | one of that type | it, or `Some` of it |
macro_rules! settings {
    ($($(#[$doc:meta])* $kind:ident $name:ident $(: $type:ty)?;)*) => {
        $(settings!(@$kind $(#[$doc])* $name $(: $type)?);)*
    };
    (@value $(#[$doc:meta])* $name:ident: $type:ty) => {
        $(#[$doc])*
        pub fn $name(mut self, value: impl Into<$type>) -> Self {
            self.$name = value.into().into();
            self
        }
    };
    (@texts $(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        pub fn $name(mut self, values: impl IntoIterator<Item = impl Into<String>>) -> Self {
            self.$name.extend(values.into_iter().map(Into::into));
            self
        }
    };
    (@numbers $(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        pub fn $name(mut self, values: impl IntoIterator<Item = usize>) -> Self {
            self.$name.extend(values);
            self
        }
    };
    (@text $(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        pub fn $name<'a>(mut self, value: impl Into<Option<&'a str>>) -> Self {
            self.$name = value.into().map(str::to_owned);
            self
        }
    };
    (@number $(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        pub fn $name(mut self, value: impl Into<Option<usize>>) -> Self {
            self.$name = value.into();
            self
        }
    };
    (@switch $(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        pub fn $name(mut self, on: bool) -> Self {
            self.$name = on;
            self
        }
    };
}

/// Writes the methods by which the page gives and gets verdicts, for a request that has `decisions` and `records`.
macro_rules! verdicts {
    () => {
        /// Decisions about single records. They overrule the corrections.
        #[doc(hidden)]
        pub fn verdicts(mut self, verdicts: Vec<crate::front::Verdict>) -> Self {
            self.decisions.verdicts = verdicts;
            self
        }

        /// A verdict for each record that the corrections meet.
        #[doc(hidden)]
        pub fn corrections_as_verdicts(
            &self,
            warnings: &mut Vec<Warning>,
        ) -> Result<Vec<crate::front::Verdict>, Error> {
            self.records().as_verdicts(warnings)
        }

        /// The corrections and the verdicts as one file of corrections.
        #[doc(hidden)]
        pub fn verdicts_csv(&self) -> Result<String, Error> {
            self.records().decided_csv()
        }
    };
}
