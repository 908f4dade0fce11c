//! Turning every kind of failure, panics too, into an exception that Ruby can rescue.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use amidakuji_core::{Error as CoreError, ErrorKind, Field, Message};
use magnus::error::{ErrorType, IntoError};
use magnus::value::ReprValue;
use magnus::{Error, Exception, ExceptionClass, Module, RModule, Ruby};

use crate::convert::output;

pub type Result<T> = std::result::Result<T, Failure>;

pub enum Failure {
    /// What Ruby raised while it had control, such as a timeout. It is in no Box, since the GC
    /// finds an object only on the stack.
    Raised(Exception),
    /// A `throw`, or an exception that is yet to be made. Neither holds an object that could move.
    Pending(Box<Error>),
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
        match error.error_type() {
            ErrorType::Exception(exception) => Failure::Raised(*exception),
            _ => Failure::Pending(Box::new(error)),
        }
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
            Failure::Raised(exception) => exception.into(),
            Failure::Pending(error) => *error,
            Failure::Core(CoreError::OutOfMemory) => {
                Error::new(ruby.exception_no_mem_error(), CoreError::OutOfMemory.to_string())
            }
            Failure::Core(error) => {
                with_details(ruby, &error).unwrap_or_else(|other| other.into_error(ruby))
            }
            Failure::WrongType(details) => {
                let WrongType { field, found, wanted } = *details;
                let message = format!("{field} is {found}, but it must be {wanted}");
                Error::new(ruby.exception_type_error(), message)
            }
            Failure::Panic(cause) => {
                let text = cause.downcast_ref::<String>().map(String::as_str);
                let text = text.or(cause.downcast_ref().copied()).unwrap_or("a panic");
                let message = format!("this is a bug in amidakuji: {text}");
                gem_class(ruby, "InternalError")
                    .map_or_else(|error| error, |class| Error::new(class, message))
            }
            Failure::Forked => Error::new(
                ruby.exception_thread_error(),
                "the process forked during this call, and its work stayed in the parent",
            ),
        }
    }
}

fn class_name(error: &CoreError) -> &'static str {
    match error.kind() {
        ErrorKind::Board => "BoardError",
        ErrorKind::Card => "CardError",
        ErrorKind::Draw => "DrawError",
        ErrorKind::Limit => "LimitError",
        ErrorKind::Move => "MoveError",
        ErrorKind::Parse => "ParseError",
        ErrorKind::Internal => "InternalError",
    }
}

/// The exception, which also holds the error as data.
fn with_details(ruby: &Ruby, error: &CoreError) -> Result<Error> {
    let class = gem_class(ruby, class_name(error))?;
    if *error == CoreError::Cancelled {
        return Ok(Error::new(class, error.to_string()));
    }
    let exception: Exception =
        class.funcall("from_details", (output::data(ruby, &error.to_data())?,))?;
    Ok(exception.into())
}

fn gem_class(ruby: &Ruby, name: &str) -> std::result::Result<ExceptionClass, Error> {
    ruby.class_object().const_get::<_, RModule>("Amidakuji")?.const_get(name)
}
