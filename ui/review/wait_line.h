#pragma once

#include "app/net/network.h"

#include <QLabel>
#include <QTimer>

namespace sk
{

/// Says why a pane is standing still, for as long as one of the user's requests that concerns it is held up.
class WaitLine : public QLabel
{
    Q_OBJECT
public:
    using Concerns = std::function<bool(const Address&)>;

    explicit WaitLine(Network& network, Concerns concerns = {});

private:
    void look();

    Network& m_network;
    Concerns m_concerns;
    QTimer m_due;
};

} // namespace sk
