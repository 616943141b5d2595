#include "tests/support/desk.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

using namespace sk;
using namespace sk::test;
using sandbox::Switch;

namespace
{

/// Clicks, types and triggers at random, with requests in flight and failing.
class Walker
{
public:
    Walker(Rig& rig, quint32 seed) : m_rig(rig), m_random(seed)
    {
        for (const UniverseId universe : {Rig::universe, sandbox::testUniverse}) {
            sandbox::World world = rig.server.world(universe);
            for (int i = 0; i < 24; ++i) {
                // An entry's creation time tells whose it is, however its value is edited.
                const Address address{i % 2 ? "Saves" : "Pets", defaultScope,
                                      "Player_" + QString::number(1001 + i / 2)};
                for (const int age : {50, 3})
                    world.append(address, savedBy(sandbox::GameLibrary::ProfileStore, R"({"n":1,"list":[1,2]})",
                                                  UserId(1), rig.clock.now() - 1h * age - 1s * m_origins.size(),
                                                  i % 7 == 0));
                m_origins.insert(idText(universe) + address.describe(), world.versionAt(address)->created);
                world.setScore({"Top", defaultScope, QString::number(1001 + i)}, i);
            }
        }
        rig.set(Switch::Delay, 80);
        rig.meddle = [this](const sandbox::HttpRequest&) {
            constexpr std::array faults{Switch::Throttle, Switch::ServerError, Switch::ServerErrorAfter,
                                        Switch::Slow,     Switch::DropBefore,  Switch::DropAfter,
                                        Switch::LandLate, Switch::Html};
            return m_random.bounded(8) == 0
                       ? sandbox::Server::Interference{faults[m_random.bounded(int(faults.size()))]}
                       : sandbox::Server::Interference();
        };
    }

    void step()
    {
        if (!m_desk || m_random.bounded(120) == 0)
            restart();
        QWidget* modal = QApplication::activeModalWidget();
        if (qobject_cast<QFileDialog*>(modal) || (modal && m_random.bounded(6) == 0))
            static_cast<QDialog*>(modal)->reject();
        else if (modal || m_random.bounded(5) < 2)
            useAControl(modal ? modal : m_desk->window.get());
        else if (m_random.bounded(2) == 0 || !m_desk->window->workspace())
            goSomewhere();
        else
            triggerACommand();
        for (Workspace* workspace : m_desk->window->findChildren<Workspace*>())
            m_rig.watch(workspace->session());
        m_rig.runFor(1ms * (1 + m_random.bounded(120)));
    }

    /// The first editor that holds another entry's value, if any.
    QString strayValue()
    {
        for (Workspace* workspace : m_desk->window->findChildren<Workspace*>()) {
            for (EntryTab* tab : workspace->entries()->tabs()) {
                const Entry& shown = tab->document().base();
                const QString name = idText(workspace->session().realm().universe) + tab->address().describe();
                editorsChecked += shown.exists() ? 1 : 0;
                const bool isAnothers =
                    shown.created != m_origins.value(name) && m_origins.values().contains(shown.created);
                if (shown.exists() && (shown.address != tab->address() || isAnothers))
                    return name;
            }
        }
        return {};
    }

    int editorsChecked = 0;

private:
    template <class Items>
    auto anyOf(const Items& items)
    {
        return items[m_random.bounded(int(std::size(items)))];
    }

    /// As quitting does, with whatever is in flight.
    void restart()
    {
        m_desk.reset();
        m_desk.emplace(m_rig);
        m_other = {"other", "Other", sandbox::testUniverse, m_rig.baseUrl()};
        m_own = m_desk->window->workspace()->session().connection();
        m_desk->environment->settings().saveConnection(m_other);
        std::ignore = m_desk->environment->keepKey(m_other, *ApiKey::parse("secret-test-key"));
    }

    void goSomewhere()
    {
        Workspace* workspace = m_desk->window->workspace();
        const QString id = QString::number(1001 + m_random.bounded(12));
        const QString store = anyOf(std::array{"Saves", "Pets"});
        if (!workspace) {
            restart();
            return;
        }
        switch (m_random.bounded(8)) {
        case 0: workspace->goOnIn(m_random.bounded(2) ? m_other : m_own, [](Navigator&) {}); break;
        case 1: workspace->openPlayer(id); break;
        case 2: workspace->open({"Top", defaultScope, id, StoreKind::Ordered}); break;
        case 3: workspace->open(wholeStore(store)); break;
        case 4: workspace->open({store, defaultScope, "Player_" + id}); break;
        default: workspace->entries()->preview({store, defaultScope, "Player_" + id});
        }
    }

    void triggerACommand()
    {
        using enum Command;
        QList<QAction*> actions = m_desk->window->commands().usable();
        // These would leave the rig's server or folder, or change the process's language.
        for (const Command command : {OpenSample, NewConnection, EditConnection, RemoveConnection, Quit, Export,
                                      CopyEntry, CompareEntry, CopyPlayer})
            actions.removeAll(m_desk->window->commands()[command]);
        const Command often = anyOf(std::array{CloseTab, Save, Reload, BulkChange, Delete});
        (m_random.bounded(3) == 0 ? m_desk->window->commands()[often] : anyOf(actions))->trigger();
    }

    void useAControl(QWidget* top)
    {
        QList<QWidget*> controls = top->findChildren<QWidget*>();
        controls.removeIf([top](QWidget* control) {
            const auto* press = qobject_cast<QPushButton*>(control);
            const bool isUsable = (press && !press->menu()) || qobject_cast<QLineEdit*>(control) ||
                                  qobject_cast<QCheckBox*>(control) ||
                                  qobject_cast<QAbstractItemView*>(control);
            return !isUsable || !control->isVisible() || !control->isEnabled() || control->window() != top ||
                   control->accessibleName() == "A player's name or id, a store, a key or a command";
        });
        if (controls.isEmpty() || !m_desk->window->workspace())
            return;
        QWidget* control = anyOf(controls);
        if (auto* press = qobject_cast<QAbstractButton*>(control)) {
            press->click();
        } else if (auto* field = qobject_cast<QLineEdit*>(control)) {
            field->setText(anyOf(std::array{"7", "/Data/n", "1d ago", "Saves", "1003", ""}));
            QTest::keyClick(field, Qt::Key_Return);
        } else {
            QTest::keyClick(control, anyOf(std::array{Qt::Key_Down, Qt::Key_Down, Qt::Key_End, Qt::Key_Space,
                                                      Qt::Key_Return}));
        }
    }

    Rig& m_rig;
    QRandomGenerator m_random;
    QHash<QString, Instant> m_origins;
    std::optional<Desk> m_desk;
    Connection m_own;
    Connection m_other;
};

} // namespace

class WalkTest : public QObject
{
    Q_OBJECT

private slots:
    void noEditorEverHoldsAnotherEntrysValue_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(2, qEnvironmentVariableIntValue("WALKS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void noEditorEverHoldsAnotherEntrysValue()
    {
        QFETCH(int, seed);
        Rig rig;
        Walker walker(rig, seed);
        for (int step = 0; step < 600; ++step) {
            walker.step();
            QCOMPARE(walker.strayValue(), QString());
        }
        QVERIFY(walker.editorsChecked > 100);
    }
};

QTEST_MAIN(WalkTest)
#include "walk_test.moc"
