//! Turning every kind of failure, panics too, into an exception that Ruby can rescue.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use amidakuji_core::Error as CoreError;
use magnus::value::ReprValue;
use magnus::{Error, ExceptionClass, IntoValue, Module, RModule, Ruby, Value};

use crate::work::work;

pub enum Failure {
    /// What Ruby raised or threw while it had control, such as a timeout.
    Ruby(Error),
    Core(CoreError),
    Type(String),
}

pub type Result<T> = std::result::Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Failure::Ruby(error)
    }
}

impl From<CoreError> for Failure {
    fn from(error: CoreError) -> Self {
        Failure::Core(error)
    }
}

/// Calls an exported function. Left to magnus, a panic would become a `fatal` and end the process.
#[inline]
pub fn guard<const N: usize, T: IntoValue>(
    ruby: &Ruby,
    arguments: &[Value],
    function: impl FnOnce(&Ruby, [Value; N]) -> Result<T>,
) -> std::result::Result<Value, Error> {
    let Ok(arguments) = arguments.try_into() else {
        return Err(Error::new(ruby.exception_arg_error(), "wrong number of arguments"));
    };
    match catch_unwind(AssertUnwindSafe(|| function(ruby, arguments))) {
        Ok(Ok(value)) => Ok(value.into_value_with(ruby)),
        Ok(Err(failure)) => Err(exception(ruby, failure)),
        Err(panic) => Err(internal_error(ruby, &*panic)),
    }
}

#[cold]
fn exception(ruby: &Ruby, failure: Failure) -> Error {
    let error = match failure {
        Failure::Ruby(error) => return error,
        Failure::Type(message) => return Error::new(ruby.exception_type_error(), message),
        Failure::Core(error) => error,
    };
    let class = match error {
        CoreError::Board(_) => "BoardError",
        CoreError::Card(_) => "CardError",
        CoreError::Draw(_) => "DrawError",
        CoreError::Limit(_) => "LimitError",
        CoreError::Parse { .. } | CoreError::Text(_) | CoreError::NoPicture => "ParseError",
        CoreError::Stopped => "InternalError",
        CoreError::OutOfMemory => {
            return Error::new(ruby.exception_no_mem_error(), error.to_string());
        }
    };
    gem_error(ruby, class, error.to_string())
}

#[cold]
fn internal_error(ruby: &Ruby, panic: &(dyn Any + Send)) -> Error {
    let cause = panic.downcast_ref::<String>().map(String::as_str);
    let cause = cause.or(panic.downcast_ref().copied()).unwrap_or("a panic");
    gem_error(ruby, "InternalError", format!("this is a bug in amidakuji: {cause}"))
}

fn gem_error(ruby: &Ruby, class: &str, message: String) -> Error {
    let gem = ruby.class_object().const_get::<_, RModule>("Amidakuji");
    match gem.and_then(|gem| gem.const_get::<_, ExceptionClass>(class)) {
        Ok(class) => Error::new(class, message),
        Err(error) => error,
    }
}

/// No known input makes the core panic, so the tests call this to see what a panic would do.
pub fn rehearse_panic(_: &Ruby, [in_background]: [Value; 1]) -> Result<bool> {
    work(if in_background.to_bool() { usize::MAX } else { 0 }, || panic!("a rehearsal"))
}
