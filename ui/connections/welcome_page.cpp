#include "ui/connections/welcome_page.h"

namespace sk
{

WelcomePage::WelcomePage(Actions& actions) : m_actions(actions), m_messages(new MessageBar)
{
    m_messages->setParent(this);
}

void WelcomePage::build()
{
    m_saved = column({}, 0, theme::gap);
    QLabel* logo = label();
    logo->setPixmap(theme::logo().pixmap(72));
    QLabel* title = heading(tr("Storekeeper"), 2);
    QLabel* line =
        paragraph(tr("Browse, edit and roll back Roblox data stores,\nwithout losing anything."), Tone::Muted);
    for (QLabel* centred : {logo, title, line})
        centred->setAlignment(Qt::AlignCenter);
    QPushButton* sample =
        primaryButton(tr("Try the sample game"), [this] { m_actions[Command::OpenSample]->trigger(); });
    QPushButton* own =
        button(tr("Connect to my game"), [this] { m_actions[Command::NewConnection]->trigger(); });
    for (QPushButton* choice : {sample, own}) {
        choice->setMinimumHeight(5 * theme::gap);
        choice->setAutoDefault(true);
    }
    QWidget* card = wrap(
        column({logo, title, line, row({Grow{sample}, Grow{own}}), m_saved, m_messages}, 0, 2 * theme::gap));
    card->setFixedWidth(440);
    setLayout(column({Stretch(), row({Stretch(), card, Stretch()}), Stretch(), Stretch()}));
    setFocusProxy(sample);
}

void WelcomePage::setConnections(const QList<Connection>& connections)
{
    if (!m_saved)
        build();
    clearLayout(m_saved);
    for (const Connection& connection : connections) {
        QPushButton* saved =
            button(plainCaption(connection.name), [this, connection] { emit picked(connection); });
        saved->setIcon(theme::swatch(QColor(connection.colour)));
        m_saved->addWidget(saved);
    }
}

} // namespace sk
