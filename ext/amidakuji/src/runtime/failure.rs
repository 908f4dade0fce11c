//! Turning every kind of failure, panics too, into an exception that Ruby can rescue.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use amidakuji_core::{Error as CoreError, Field, Subject};
use magnus::error::IntoError;
use magnus::{Error, ExceptionClass, Module, RModule, Ruby};

pub type Result<T> = std::result::Result<T, Failure>;

pub enum Failure {
    /// What Ruby raised or threw while it had control, such as a timeout.
    Ruby(Box<Error>),
    Core(CoreError),
    WrongType(Box<WrongType>),
    Panic(Box<dyn Any + Send>),
    /// A signal trap forked during long work, and this is the child.
    Forked,
}

pub struct WrongType {
    pub field: Field,
    pub found: String,
    pub wanted: &'static str,
}

impl From<Error> for Failure {
    #[cold]
    fn from(error: Error) -> Self {
        Failure::Ruby(Box::new(error))
    }
}

impl From<CoreError> for Failure {
    #[inline]
    fn from(error: CoreError) -> Self {
        Failure::Core(error)
    }
}

/// Runs the body of a method. Left to magnus, a panic would become a `fatal` and end the process.
#[inline(always)]
pub fn guard<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|cause| Err(Failure::Panic(cause)))
}

impl IntoError for Failure {
    #[cold]
    fn into_error(self, ruby: &Ruby) -> Error {
        match self {
            Failure::Ruby(error) => *error,
            Failure::Core(CoreError::OutOfMemory) => {
                Error::new(ruby.exception_no_mem_error(), CoreError::OutOfMemory.to_string())
            }
            Failure::Core(error) => gem_error(ruby, class_name(&error), error.to_string()),
            Failure::WrongType(details) => {
                let WrongType { field, found, wanted } = *details;
                let message = format!("{field} is {found}, but it must be {wanted}");
                Error::new(ruby.exception_type_error(), message)
            }
            Failure::Panic(cause) => {
                let text = cause.downcast_ref::<String>().map(String::as_str);
                let text = text.or(cause.downcast_ref().copied()).unwrap_or("a panic");
                gem_error(ruby, "InternalError", format!("this is a bug in amidakuji: {text}"))
            }
            Failure::Forked => Error::new(
                ruby.exception_thread_error(),
                "the process forked during this call, and its work stayed in the parent",
            ),
        }
    }
}

fn class_name(error: &CoreError) -> &'static str {
    match error {
        CoreError::Board(_) => "BoardError",
        CoreError::Card(_) => "CardError",
        CoreError::Draw(_) => "DrawError",
        CoreError::Limit(_) => "LimitError",
        CoreError::Move(_) => "MoveError",
        CoreError::Parse(_) | CoreError::Table(_) => "ParseError",
        CoreError::Text(text) => match text.field.subject {
            Subject::Board => "BoardError",
            Subject::Cards => "CardError",
            Subject::Draw => "DrawError",
            Subject::File => "ParseError",
        },
        CoreError::OutOfMemory | CoreError::Cancelled => "InternalError",
    }
}

fn gem_error(ruby: &Ruby, class: &str, message: String) -> Error {
    let gem = ruby.class_object().const_get::<_, RModule>("Amidakuji");
    match gem.and_then(|gem| gem.const_get::<_, ExceptionClass>(class)) {
        Ok(class) => Error::new(class, message),
        Err(error) => error,
    }
}
