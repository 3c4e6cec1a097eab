"""What the models' results say about the tasks. Scripts pass or fail by design, so they have no say."""

from stageclaw.report.database import Connection, Row, rows

LEAST_MODELS = 2

_MODELS = f"""
    WITH attempts AS (
        SELECT agent, task, count(*) AS trials, bool_and(passed) AS always, bool_or(passed) AS ever
        FROM rollouts JOIN agents USING (agent) WHERE status = 'scored' AND kind != 'script' GROUP BY ALL
    ), panels AS (
        SELECT task, count(*) AS of_models, bool_and(always) AS all_pass, NOT bool_or(ever) AS all_fail
        FROM attempts GROUP BY task HAVING count(*) >= {LEAST_MODELS}
    )
"""
_UNANIMOUS = f"""{_MODELS}
    SELECT task, if(all_pass, 'all-pass', 'all-fail') AS finding, of_models AS models, of_models
    FROM panels WHERE all_pass OR all_fail ORDER BY task
"""
# A model has one vote, for the value that it gave in most of its trials.
_AGREED = f"""{_MODELS}, misses AS (
        SELECT agent, task, number, name, expected, unnest(map_entries(wrong::JSON::MAP(VARCHAR, VARCHAR))) AS miss
        FROM checks WHERE NOT passed AND wrong IS NOT NULL
    ), votes AS (
        SELECT agent, task, number, name, miss.key AS field, miss.value AS value, min(expected) AS expected
        FROM misses JOIN attempts USING (agent, task)
        GROUP BY agent, task, number, name, miss.key, miss.value, trials HAVING 2 * count(*) > trials
    )
    SELECT task, 'agreed-other-value' AS finding, count(*) AS models, of_models, name AS check_name, field, value,
           min(expected) AS expected
    FROM votes JOIN panels USING (task)
    GROUP BY task, number, name, field, value, of_models HAVING 2 * count(*) > of_models
    ORDER BY count(*) / of_models DESC, task, number, field
"""


def task_health(db: Connection) -> list[Row]:
    return [*rows(db, _AGREED), *rows(db, _UNANIMOUS)]
