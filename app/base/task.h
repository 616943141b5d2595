#pragma once

#include <QtGlobal> // first, or moc 6.4 stumbles over the standard headers

#include <coroutine>
#include <exception>
#include <list>
#include <memory>
#include <optional>
#include <utility>

// Coroutines with owners: a Task starts at once, and destroying it cancels it along with everything that it
// awaits. An object that keeps its tasks as members is therefore never called back after its death.
//
// Two rules for writing one: take parameters by value, and name any braced temporary, lambda or result of ?:
// before passing it inside a co_await expression, since g++ 12 destroys those twice.

namespace sk
{

namespace detail
{

struct Frame {
    std::coroutine_handle<> handle;
    Frame* awaiter = nullptr;
    bool running = true;
    bool abandoned = false; ///< its owner let go while it ran, so it ends at its next suspension

    void resume()
    {
        running = true;
        handle.resume();
    }

    void suspend()
    {
        running = false;
        if (abandoned)
            handle.destroy();
    }
};

template <class T>
struct Outcome {
    std::optional<T> value;
    void return_value(T result) { value.emplace(std::move(result)); }
    T take() { return std::move(*value); }
};

template <>
struct Outcome<void> {
    void return_void() {}
    void take() {}
};

template <class T>
class Awaiter
{
public:
    Awaiter(bool ready, Frame*& awaiter, Outcome<T>& outcome)
        : m_ready(ready), m_awaiter(&awaiter), m_outcome(&outcome)
    {
    }

    bool await_ready() const noexcept { return m_ready; }
    T await_resume() { return m_outcome->take(); }

    template <class Promise>
    void await_suspend(std::coroutine_handle<Promise> caller) noexcept
    {
        *m_awaiter = &caller.promise();
        caller.promise().suspend();
    }

private:
    bool m_ready;
    Frame** m_awaiter;
    Outcome<T>* m_outcome;
};

struct HandOver : std::suspend_always {
    template <class Promise>
    void await_suspend(std::coroutine_handle<Promise> finished) noexcept
    {
        Frame* next = finished.promise().awaiter;
        finished.promise().suspend();
        if (next)
            next->resume();
    }
};

} // namespace detail

template <class T = void>
class [[nodiscard]] Task
{
public:
    struct promise_type : detail::Frame, detail::Outcome<T> {
        Task get_return_object()
        {
            handle = std::coroutine_handle<promise_type>::from_promise(*this);
            return Task(this);
        }
        std::suspend_never initial_suspend() noexcept { return {}; }
        detail::HandOver final_suspend() noexcept { return {}; }
        void unhandled_exception() noexcept { std::terminate(); }
    };

    Task() = default;
    Task(Task&& other) noexcept : m_frame(std::exchange(other.m_frame, nullptr)) {}

    Task& operator=(Task&& other) noexcept
    {
        Task taken(std::move(other));
        std::swap(m_frame, taken.m_frame);
        return *this;
    }

    ~Task()
    {
        if (!m_frame)
            return;
        m_frame->awaiter = nullptr;
        m_frame->abandoned = true;
        if (!m_frame->running)
            m_frame->handle.destroy();
    }

    bool isPending() const { return m_frame && (m_frame->running || !m_frame->handle.done()); }
    T take() { return m_frame->take(); }
    detail::Awaiter<T> operator co_await() { return {!isPending(), m_frame->awaiter, *m_frame}; }

private:
    explicit Task(promise_type* frame) : m_frame(frame) {}

    promise_type* m_frame = nullptr;
};

/// A value that a callback delivers to the coroutine that awaits it.
template <class T = void>
class Completion
{
public:
    /// Resumes the awaiting coroutine, which may destroy this object.
    template <class... Value>
    void complete(Value&&... value)
    {
        if (std::exchange(m_done, true))
            return;
        if constexpr (sizeof...(value) > 0)
            m_outcome.return_value(std::forward<Value>(value)...);
        if (m_awaiter)
            m_awaiter->resume();
    }

    detail::Awaiter<T> operator co_await() { return {m_done, m_awaiter, m_outcome}; }

private:
    bool m_done = false;
    detail::Frame* m_awaiter = nullptr;
    detail::Outcome<T> m_outcome;
};

/// Owns any number of tasks that nobody awaits.
class TaskGroup
{
public:
    void add(Task<> task)
    {
        m_tasks.remove_if([](const Task<>& old) { return !old.isPending(); });
        m_tasks.push_back(std::move(task));
    }

    void cancel() { m_tasks.clear(); }

    /// Takes over a task that must run to its end even if whoever awaits it goes away.
    template <class T>
    Task<T> shield(Task<T> task)
    {
        const auto result = std::make_shared<Completion<T>>();
        add(deliver<T>(std::move(task), result));
        co_return co_await result->operator co_await();
    }

private:
    template <class T>
    static Task<> deliver(Task<T> task, std::weak_ptr<Completion<T>> listener)
    {
        T value = co_await task;
        if (const auto result = listener.lock())
            result->complete(std::move(value));
    }

    std::list<Task<>> m_tasks;
};

} // namespace sk
