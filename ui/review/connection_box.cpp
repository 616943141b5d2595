#include "ui/review/connection_box.h"

#include "ui/theme/icons.h"

namespace sk
{

ConnectionBox::ConnectionBox(Navigator& navigator) : m_connections{navigator.session().connection()}
{
    for (const Connection& known : navigator.environment().knownConnections().value_or(QList<Connection>())) {
        if (known.id != m_connections.first().id)
            m_connections << known;
    }
    for (const Connection& connection : std::as_const(m_connections))
        addItem(theme::swatch(QColor(connection.colour)),
                printable(connection.name) +
                    (connection.production ? " · " + Tr::tr("PRODUCTION") : QString()));
}

QCheckBox* productionTick(const Connection& connection)
{
    auto* tick = new QCheckBox(ConnectionBox::tr("This is &production: change live players' data"));
    tick->setChecked(!connection.production);
    if (!connection.production)
        tick->hide();
    return tick;
}

Result<> checkTicked(const QCheckBox* production)
{
    if (!production->isChecked())
        return fail(Fault::Invalid, ConnectionBox::tr("Tick the box to change a production universe."));
    return {};
}

} // namespace sk
