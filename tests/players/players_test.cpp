#include "app/editing/changes.h"
#include "app/editing/history.h"
#include "app/editing/waiting.h"
#include "app/json/print.h"
#include "app/players/erasure.h"
#include "app/players/erasure_request.h"
#include "app/players/player_copy.h"
#include "app/players/proposals.h"
#include "tests/support/files.h"
#include "tests/support/rig.h"

using namespace sk;
using namespace sk::test;
using sandbox::GameLibrary;

namespace
{

Address saveOf(qint64 user)
{
    return {"Saves", defaultScope, "Player_" + QString::number(user)};
}

Address scoreOf(const QString& store, qint64 key)
{
    return {store, defaultScope, QString::number(key), StoreKind::Ordered};
}

Templates usualTemplates()
{
    return {{{"Saves", defaultScope, "Player_{UserId}"}},
            {{"Top", defaultScope, "{UserId}", StoreKind::Ordered}},
            {wholeStore("DATA/{UserId}")}};
}

void addPlayer(Rig& rig, qint64 user)
{
    rig.putSave(saveOf(user), GameLibrary::ProfileStore,
                R"({"Coins":5,"Motto":"private-)" + QByteArray::number(user) + R"(!"})", false);
    rig.world().setScore(scoreOf("Top", user), 5);
    const QString own = "DATA/" + QString::number(user);
    for (const int save : {1, 2}) {
        rig.put({own, defaultScope, QString::number(save)}, QByteArray::number(save * 100));
        rig.world().setScore(scoreOf(own, save), save);
    }
}

QString spelled(const Result<QList<ErasureRequest>>& requests)
{
    QStringList parts;
    for (const ErasureRequest& request : requests.value_or(QList<ErasureRequest>())) {
        parts << QString::fromLatin1(usersToJson(request.users));
        for (const qint64 place : request.startPlaces)
            parts << QString::number(place);
    }
    return requests ? parts.join(' ') : requests.error().message;
}

ErasureReceipt erased(Rig& rig, qint64 user)
{
    return rig.run(erase(&rig.session().players(), usualTemplates(), {UserId(user)}, {})).value();
}

} // namespace

class PlayersTest : public QObject
{
    Q_OBJECT

private slots:
    void templatesMatchWholeIdsAndSurviveExport()
    {
        const Templates templates = usualTemplates();
        QCOMPARE(parseTemplates(toJson(templates)).value(), templates);
        QCOMPARE(templates[0].userAt(saveOf(710)), UserId(710));
        QCOMPARE(templates[2].userAt(scoreOf("DATA/71", 3)), UserId(71));
        for (const QString key : {"Player_071", "Player_71x", "Player_", "player_71", "Player_-0", "P"})
            QVERIFY2(!templates[0].userAt({"Saves", defaultScope, key}), qPrintable(key));
        CHECK_FAILS(parseTemplates(toJson(Templates{{saveOf(1)}})), Fault::Invalid, "has no {UserId}");
        CHECK_FAILS(parseTemplates(toJson(Templates{{{"Saves", defaultScope, "{userid}"}}})), Fault::Invalid,
                    "capitals");
    }

    void proposesTemplatesThatFitPlayersAlone()
    {
        Rig rig;
        for (int i = 1; i <= 6; ++i) {
            addPlayer(rig, 1000 + i);
            rig.put({"Guilds", defaultScope, "guild_" + QString::number(i)}, "1");
            rig.put({"Codes", defaultScope, "CODE-00500" + QString::number(i)}, "1");
        }
        rig.put({"Season2027", defaultScope, "Config"}, "1");
        QCOMPARE(toJson(rig.run(proposeTemplates(&rig.session().client(), {"Top"})).value()),
                 toJson(usualTemplates()));
    }

    void findsAPlayerByAnyOfTheirNames()
    {
        Rig rig;
        UserNames& names = rig.session().players().names();
        const QString name = sandbox::sampleUserName(UserId(1004));
        for (const QString& who : QStringList{"Old" + name, '@' + name.toLower(), " 1004 ",
                                              "https://www.roblox.com/fr/users/1004/profile"})
            QCOMPARE(rig.run(names.identify(who))->id, UserId(1004));
        QCOMPARE(names.nameOf(UserId(1004)), name);
        CHECK_FAILS(rig.run(names.identify("Nobody")), Fault::NotFound, "No Roblox user is called “Nobody”");
        rig.meddleWithLookups = [](const sandbox::HttpRequest&) { return reply(503, ""); };
        CHECK_FAILS(rig.run(names.identify("Somebody")), Fault::ServiceError, "a user id still works");
        QCOMPARE(rig.run(names.identify("1005"))->id, UserId(1005));
    }

    void copiesAPlayerUnlockedAndRetagged()
    {
        Rig rig;
        addPlayer(rig, 71);
        addPlayer(rig, 9);
        const QByteArray meta = R"("MetaData":{"SessionLoadCount":4,"LastUpdate":1)";
        rig.put(saveOf(71),
                R"({"Data":{"Coins":7},)" + meta +
                    R"(,"ActiveSession":[1,"j","g"]},"GlobalUpdates":[2,[[2,{"gift":1}]]],"UserIds":[71]})",
                "[71]");
        rig.put({"DATA/71", defaultScope, "2"}, "777");
        const auto copy = [&](qint64 to, bool overwrite) {
            return rig
                .run(planPlayerCopy(&rig.session().client(), &rig.writer(), usualTemplates(),
                                    {UserId(71), UserId(to)}, overwrite))
                .and_then([&](const QList<Plan>& plans) {
                    return rig.run(applyPlayerCopy(&rig.writer(), plans, {}));
                });
        };
        CHECK_OK(copy(8, false));
        QCOMPARE(rig.stored(saveOf(8)),
                 R"({"Data":{"Coins":7},)" + meta + R"(},"GlobalUpdates":[2,[]],"UserIds":[8]})");
        QCOMPARE(rig.world().versionAt(saveOf(8))->users, "[8]");
        QCOMPARE(rig.world().score(scoreOf("Top", 8)), 5);
        QCOMPARE(rig.stored({"DATA/8", defaultScope, "1"}), "777");
        QCOMPARE(rig.world().score(scoreOf("DATA/8", 1)), 1);

        CHECK_FAILS(copy(9, false), Fault::Exists, "Player_9");
        CHECK_OK(copy(9, true));
        QCOMPARE(rig.stored({"DATA/9", defaultScope, "3"}), "777");
        QCOMPARE(rig.world().score(scoreOf("DATA/9", 3)), 3);
    }

    void readsErasureRequestsAsRobloxWritesThem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const QString body =
            R"({"EventType":"RightToErasureRequest","EventPayload":{"UserId":1001,"GameIds":[777,778]}})";
        QTest::newRow("webhook") << body << "[1001] 777 778";
        QTest::newRow("two webhooks") << body + "\r\n" + body << "[1001] 777 778 [1001] 777 778";
        QTest::newRow("message")
            << "We got a request for the following User ID(s): 71, 710 and 5 from the following Game(s): 777. Act within 30 days."
            << "[71,710,5] 777";
        QTest::newRow("chat")
            << "Right to Erasure for the User Id: 71 in the game(s) with Ids: 777, 778\n2027-01-02 10:30"
            << "[71] 777 778";
        QTest::newRow("lines") << "user id(s):\r\n71\r\n72\r\n\r\nGAME(S):\u00a0777" << "[71,72] 777";
        QTest::newRow("ids") << "71, 710\n7001,7002" << "[71,710,7001,7002]";
        QTest::newRow("sample") << R"({"EventType":"SampleNotification","EventPayload":{"UserId":1}})"
                                << "This is a SampleNotification";
        QTest::newRow("other event") << R"({"EventType":"SubscriptionCancelled","EventPayload":{"UserId":1}})"
                                     << "The event is";
        QTest::newRow("grouped") << "1,234,567" << "“1,234,567” could be one id or several";
        QTest::newRow("grouped in a message") << "User Id: 1,001" << "“1,001” could be one id or several";
        QTest::newRow("spaces") << "User Id: 71 30 days ago" << "It is unclear whether “30”";
        QTest::newRow("remarks") << "User ID(s): 71 (Ann), 72 (Bob)" << "It is unclear whether “72”";
        QTest::newRow("no colon") << "User ID(s): 71 from the Game(s) 999" << "It is unclear whether “999”";
        QTest::newRow("paragraphs") << "User ID(s):\n71\n72.\n\n2027\n" << "[71,72]";
        QTest::newRow("name") << "SunnyOtter4" << "“SunnyOtter4” is not an id";
        QTest::newRow("empty") << " " << "There is no user id";
    }

    void readsErasureRequestsAsRobloxWritesThem()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const auto requests = parseErasureRequests(text);
        QCOMPARE(requests ? spelled(requests) : spelled(requests).left(expected.size()), expected);
    }

    void refusesARequestForAnotherGame()
    {
        Rig rig;
        const auto scope = [&](const QList<qint64>& places) {
            return rig.run(scopeOf(&rig.session().network(), {{{UserId(71)}, places}}));
        };
        const qint64 other = sandbox::startPlaceOf(sandbox::testUniverse);
        CHECK_FAILS(scope({other}), Fault::Invalid, "in universe 4200000002");
        CHECK_FAILS(scope({qint64(Rig::universe)}), Fault::Invalid, "another game");
        CHECK_CONTAINS(scope({other, sandbox::startPlaceOf(Rig::universe)})->remarks().join(' '), "4200000002");
    }

    void anErasureLeavesNoByteAndNothingBringsItBack()
    {
        Rig rig;
        addPlayer(rig, 71);
        addPlayer(rig, 710);
        Session& session = rig.session();
        const Entry entry = rig.run(session.client().current(saveOf(71), Priority::User)).value();
        const PathEdit motto{PathEdit::Kind::Set, path("/Data/Motto"), value(R"("other")")};
        const QString exported = rig.folder.filePath("backup.jsonl");
        CHECK_OK(rig.runJob({.stores = {"Saves"}, .file = exported}));
        CHECK_OK(rig.runJob({.kind = JobKind::Edit, .stores = {"Saves"}, .edits = {motto}}, {},
                            Jobs::Start::WithPlan));
        CHECK_OK(rig.runJob({.kind = JobKind::Edit, .stores = {"Saves"}, .edits = {motto}}));
        CHECK_OK(rig.run(rig.writer().write(changes::copy(entry, saveOf(5), {}))));
        CHECK_OK(session.drafts().keep({"draft", entry, "private-71!"}));
        CHECK_OK(startWaiting(session.journal(), changes::remove(saveOf(71)), entry, {}, {}, true));
        QVERIFY(!filesHolding(rig.dataDir(), "private-71!").isEmpty());

        const qsizetype changesBefore = rig.changingRequests();
        CHECK_CONTAINS(rig.run(planErasure(&session.players(), usualTemplates(), {UserId(71)})).summary(),
                       "To delete: 5");
        QCOMPARE(rig.changingRequests(), changesBefore);
        const ErasureReceipt receipt = erased(rig, 71);
        QVERIFY2(receipt.isComplete(), qPrintable(receipt.toText()));
        for (const QString& words : QStringList{"30 days", exported, "Player_5 in universe"})
            CHECK_CONTAINS(receipt.toText(), words);
        QCOMPARE(filesHolding(rig.dataDir(), "private-71!"), QStringList());
        QVERIFY(!filesHolding(rig.dataDir(), "private-710!").isEmpty());
        QCOMPARE(rig.stored(saveOf(71)), "");
        QVERIFY(rig.world().store("DATA/71")->deletedAt && !rig.world().store("DATA/710")->deletedAt);
        QVERIFY(!rig.world().score(scoreOf("Top", 71)) && !rig.world().score(scoreOf("DATA/71", 2)));
        QVERIFY(rig.world().score(scoreOf("Top", 710)) && !rig.stored(saveOf(710)).isEmpty());

        const Entry last = rig.run(History(rig.writer(), saveOf(71)).lastBeforeDeletion()).value();
        for (const Change& change : {changes::undelete(last), changes::rollback(last, {}),
                                     changes::copy(last, saveOf(6), {}), changes::undeleteStore("DATA/71")})
            CHECK_FAILS(rig.run(rig.writer().write(change)), Fault::Erased, "User 71 has been erased");
        CHECK_FAILS(
            changes::undo(session.journal(), session.journal().list({.address = saveOf(71)})->first().id),
            Fault::Erased, "cannot be undone");
        CHECK_FAILS(session.drafts().keep({"draft", entry, "private-71!"}), Fault::Erased, "71");
        const Job imported =
            rig.runJob({.kind = JobKind::Import, .file = exported, .toStore = "Other"}).value();
        QCOMPARE(imported.describeCounts(), "Done 1 · Erased player 1");
        QCOMPARE(filesHolding(rig.dataDir(), "private-71!"), QStringList());

        // The player may come back, and what they earn then is theirs to restore.
        rig.runFor(1h);
        rig.put(saveOf(71), "1");
        const Receipt deleted = rig.run(rig.writer().write(changes::remove(saveOf(71)))).value();
        CHECK_OK(rig.run(rig.writer().write(changes::undelete(deleted.plan.before))));
    }

    void aStoreThatTheTemplatesMissLeavesAnErasureIncomplete()
    {
        Rig rig;
        addPlayer(rig, 1001);
        const Address wallet{"Wallets", defaultScope, "1001"};
        rig.put(wallet, "5", "[1001]");
        const ErasureReceipt receipt = erased(rig, 1001);
        QVERIFY(!receipt.isComplete());
        CHECK_CONTAINS(receipt.toText(), "Wallets › 1001\tIt looks like this player's");
        QCOMPARE(rig.stored(wallet), "5");
        QCOMPARE(rig.stored(saveOf(1001)), "");
    }

    void anErasureSparesWhatACopyReplacedAndFollowsTheCopy()
    {
        Rig rig;
        addPlayer(rig, 71);
        addPlayer(rig, 72);
        const auto copy = [&](qint64 from, qint64 to) {
            return rig.run(rig.writer().write(
                changes::copy(rig.run(rig.session().client().current(saveOf(from), Priority::User)).value(),
                              saveOf(to), {true})));
        };
        const RevisionId replaced = copy(71, 72)->plan.before.revision;
        CHECK_OK(copy(72, 73));
        const PathEdit nickname{PathEdit::Kind::Set, path("/Data/Nick"), value(R"("private-nick")")};
        const JobId job =
            rig.runJob({.kind = JobKind::Edit, .stores = {"Saves"}, .edits = {nickname}}, {saveOf(71)})->id();
        const JobSpec backup{.stores = {"Saves"}, .file = rig.folder.filePath("late.jsonl")};
        rig.meddle = [](const sandbox::HttpRequest& request) {
            return request.target.endsWith("_73") ? reply(500, "") : sandbox::Server::Interference();
        };
        CHECK_OK(rig.runJob(backup));
        rig.meddle = {};

        CHECK_CONTAINS(erased(rig, 71).toText(), "Player_73 in universe");
        QCOMPARE(filesHolding(rig.dataDir(), "private-71!") + filesHolding(rig.dataDir(), "private-nick"),
                 QStringList());
        QVERIFY(json::compact(rig.session().journal().revision(saveOf(72), replaced)->content.value)
                    .contains("private-72!"));
        QCOMPARE(rig.runJob({.kind = JobKind::Undo, .undoes = job})->describeCounts(),
                 "Done 0 · Erased player 1");
        CHECK_OK(rig.runJob(backup));
        QVERIFY(bytesOf(backup.file).contains("Player_73") && !bytesOf(backup.file).contains("Player_71"));
    }

    void undeletingAStoreDoesNotBringAnErasedPlayerBack()
    {
        Rig rig;
        addPlayer(rig, 71);
        addPlayer(rig, 72);
        CHECK_OK(rig.run(rig.writer().write(changes::remove(wholeStore("Saves")))));
        QVERIFY(!erased(rig, 71).isComplete());
        CHECK_OK(rig.run(rig.writer().write(changes::undeleteStore("Saves"))));
        QVERIFY(rig.stored(saveOf(71)).isEmpty() && !rig.stored(saveOf(72)).isEmpty());
        const Templates misspelt{{{"saves", defaultScope, "Player_{UserId}"}}};
        CHECK_CONTAINS(rig.run(erase(&rig.session().players(), misspelt, {UserId(72)}, {}))->toText(),
                       "There is no such store");
    }

    void anErasureThatMissesAnythingIsIncomplete()
    {
        Rig rig;
        addPlayer(rig, 71);
        rig.putSave(saveOf(71), GameLibrary::ProfileStore, "{}", true);
        CHECK_CONTAINS(erased(rig, 71).toText(), "will save over any edit");
        rig.putSave(saveOf(71), GameLibrary::ProfileStore, "{}", false);
        rig.meddle = [](const sandbox::HttpRequest& request) {
            return request.method == "DELETE" ? reply(200, "{}") : sandbox::Server::Interference();
        };
        CHECK_CONTAINS(erased(rig, 71).summary(), "is incomplete");
        rig.meddle = {};
        QVERIFY(erased(rig, 71).isComplete());

        addPlayer(rig, 72);
        rig.set(sandbox::Switch::SlashesUnrouted);
        const ErasureReceipt receipt = erased(rig, 72);
        QVERIFY(!receipt.isComplete());
        CHECK_CONTAINS(receipt.toText(), "cannot address the ordered store");
        QCOMPARE(rig.stored({"DATA/72", defaultScope, "2"}), "");
    }

    void aStoreIsDeletedThroughTheWritePath()
    {
        Rig rig;
        rig.put(someKey, "1");
        rig.put({"Saves2", defaultScope, "other"}, "1");
        rig.interfere("DELETE", {{sandbox::Switch::DropAfter}});
        const Receipt receipt = rig.run(rig.writer().write(changes::remove(wholeStore("Saves")))).value();
        QCOMPARE(receipt.outcome, Outcome::FoundInPlace);
        QVERIFY(rig.world().store("Saves")->deletedAt && !rig.world().store("Saves2")->deletedAt);
        CHECK_FAILS(rig.run(rig.writer().write(changes::remove(wholeStore("Save")))), Fault::NotFound, "Save");
        CHECK_OK(rig.run(rig.writer().write(*changes::undo(rig.session().journal(), *receipt.record))));
        QVERIFY(!rig.world().store("Saves")->deletedAt);
    }
};

QTEST_GUILESS_MAIN(PlayersTest)
#include "players_test.moc"
