//! The Durable Objects that hold no sockets and keep no time. Each runs its kind's function in one transaction, and does nothing else.

use throughline_protocol::api::ApiError;
use throughline_service::Kind;
use throughline_service::sql::{Row, Sql, Value};
use wasm_bindgen::prelude::*;
use worker::js_sys::{Array, ArrayBuffer, Uint8Array};
use worker::{Date, DurableObject, Env, Request, Response, State, durable_object};

use crate::host::fault;
use crate::machine;

// The `worker` crate has no binding for `transactionSync`.
#[wasm_bindgen]
extern "C" {
    type ObjectState;
    #[derive(Clone)]
    pub type Storage;
    type Database;
    type Cursor;

    #[wasm_bindgen(method, getter)]
    fn storage(this: &ObjectState) -> Storage;

    #[wasm_bindgen(method, getter)]
    fn sql(this: &Storage) -> Database;

    #[wasm_bindgen(method, catch, js_name = transactionSync)]
    fn transaction_sync(this: &Storage, work: &mut dyn FnMut() -> Result<(), JsValue>) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, variadic)]
    fn exec(this: &Database, statement: &str, values: Array) -> Result<Cursor, JsValue>;

    #[wasm_bindgen(method)]
    fn raw(this: &Cursor) -> JsValue;

    #[wasm_bindgen(js_namespace = Array, js_name = from, catch)]
    fn collect(iterator: JsValue) -> Result<Array, JsValue>;
}

impl Sql for Database {
    fn query(&self, statement: &str, values: Vec<Value>) -> Result<Vec<Row>, ApiError> {
        let values = values.into_iter().map(|value| match value {
            Value::Null => JsValue::NULL,
            Value::Number(number) => (number as f64).into(),
            Value::Text(text) => text.into(),
            Value::Blob(bytes) => Uint8Array::from(&bytes[..]).buffer().into(),
        });
        let value = |stored: JsValue| match (stored.as_f64(), stored.as_string()) {
            (Some(number), _) => Value::Number(number as u64),
            (_, Some(text)) => Value::Text(text),
            _ if stored.is_instance_of::<ArrayBuffer>() => Value::Blob(Uint8Array::new(&stored).to_vec()),
            _ => Value::Null,
        };
        let rows = self
            .exec(statement, values.collect())
            .and_then(|cursor| collect(cursor.raw()))
            .map_err(fault)?;
        Ok(rows
            .iter()
            .map(|row| Row(row.unchecked_into::<Array>().iter().map(value).collect()))
            .collect())
    }
}

impl Storage {
    pub fn of(state: &JsValue) -> Storage {
        state.unchecked_ref::<ObjectState>().storage()
    }

    pub fn transact<T>(&self, mut work: impl FnMut(&dyn Sql) -> Result<T, ApiError>) -> Result<T, ApiError> {
        let database = self.sql();
        let mut result = Err(ApiError::ServerFault);
        // Throwing is what rolls the transaction back.
        let committed = self.transaction_sync(&mut || {
            result = work(&database);
            if result.is_ok() {
                Ok(())
            } else {
                Err(JsError::new("refused").into())
            }
        });
        result.and_then(|answer| committed.map(|_| answer).map_err(fault))
    }
}

/// The platform holds the response back until every write before it is on disk.
pub fn respond(answer: Result<String, ApiError>) -> worker::Result<Response> {
    answer.map_or_else(
        |error| Ok(Response::from_json(&error)?.with_status(error.status())),
        Response::ok,
    )
}

async fn handle_request(kind: Kind, state: &State, env: &Env, request: &str) -> Result<String, ApiError> {
    let handled = Storage::of(state.as_raw())
        .transact(|database| throughline_service::handle_request(kind, database, request, Date::now().as_millis()))?;
    if let Some(cleanup) = handled.cleanup {
        machine::clean_up(kind, state, env, cleanup).await.map_err(fault)?;
    }
    Ok(handled.answer)
}

macro_rules! object {
    ($name:ident) => {
        #[durable_object(fetch)]
        pub struct $name {
            state: State,
            env: Env,
        }

        impl DurableObject for $name {
            fn new(state: State, env: Env) -> Self {
                $name { state, env }
            }

            async fn fetch(&self, mut request: Request) -> worker::Result<Response> {
                respond(handle_request(Kind::$name, &self.state, &self.env, &request.text().await?).await)
            }
        }
    };
}

object!(Account);
object!(Directory);
object!(Throttle);
object!(Hasher);
object!(Ladder);
object!(Gallery);
object!(Thinker);
object!(Roster);
object!(Tally);
