#include "app/base/needle.h"
#include "app/base/worker.h"

#include <QTest>
#include <QThread>

#include <atomic>

using namespace sk;

class WorkerTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyLargeWorkLeavesTheThread()
    {
        auto small = onWorkerIfLarge(10, QThread::currentThread);
        QVERIFY(!small.isPending() && small.take() == thread());
        auto large = onWorkerIfLarge(10'000'000, QThread::currentThread);
        QVERIFY(large.isPending() && Errand::pending() == 1);
        QTRY_VERIFY(!large.isPending());
        QVERIFY(large.take() != thread() && Errand::pending() == 0);
    }

    void workNeverOutlivesItsErrand()
    {
        constexpr int count = 200;
        std::atomic<int> begun = 0;
        std::atomic<int> ended = 0;
        int answered = 0;
        const auto work = [&] {
            ++begun;
            QThread::msleep(20);
            ++ended;
        };
        std::list<Errand> errands;
        for (int i = 0; i < count; ++i)
            errands.emplace_back(work, [&answered] { ++answered; });
        while (begun == 0)
            QThread::yieldCurrentThread();
        while (!errands.empty())
            errands.pop_back();
        QCOMPARE(ended.load(), begun.load());
        QVERIFY(begun < count);
        QCoreApplication::processEvents();
        QCOMPARE(answered, 0);
    }

    void aNeedleAgreesWithQt()
    {
        const QStringList texts{"",    "Otter", "oTTER@[", "`{",  "Élan", "élAN",
                                "lan", "ΣΟΦΙΑ", "σοφ",     "🐙a", "A"};
        for (const QString& text : texts) {
            for (const QString& words : texts)
                QVERIFY2(Needle(words).isIn(text.toStdString()) == text.contains(words, Qt::CaseInsensitive),
                         qPrintable(words + " in " + text));
        }
    }
};

QTEST_GUILESS_MAIN(WorkerTest)
#include "worker_test.moc"
