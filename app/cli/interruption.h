#pragma once

#include <QTimer>
#include <functional>

namespace sk::cli
{

/// While one of these lives, Ctrl-C or a request to terminate calls `stop` in place of ending the program. A
/// second one ends it as usual.
class Interruption
{
public:
    explicit Interruption(std::function<void()> stop);
    ~Interruption();

    bool happened() const { return !m_watch.isActive(); }

private:
    QTimer m_watch;
};

} // namespace sk::cli
