-- pg_dump of the database of a running 1.0.0 node, with no tables yet.
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA tavolata;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE tavolata.entries (
    code text NOT NULL,
    seq integer NOT NULL,
    at double precision NOT NULL,
    body bytea NOT NULL
);
CREATE TABLE tavolata.format (
    version integer NOT NULL
);
CREATE UNLOGGED TABLE tavolata.mail (
    recipient bigint NOT NULL,
    id bigint NOT NULL,
    sender bigint NOT NULL,
    body bytea NOT NULL
)
WITH (vacuum_truncate='false');
ALTER TABLE tavolata.mail ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tavolata.mail_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE tavolata.nodes (
    id bigint NOT NULL,
    caller text NOT NULL,
    until timestamp with time zone NOT NULL
);
CREATE TABLE tavolata.tables (
    code text NOT NULL,
    at double precision NOT NULL,
    owner bigint
)
WITH (fillfactor='50');
INSERT INTO tavolata.format VALUES (1);
INSERT INTO tavolata.nodes VALUES (9173315903586003689, 'tavolata a27dc01ef4c848f0', '2026-12-25 21:06:42.704061+00');
SELECT pg_catalog.setval('tavolata.mail_id_seq', 1, false);
ALTER TABLE ONLY tavolata.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (code, seq);
ALTER TABLE ONLY tavolata.format
    ADD CONSTRAINT format_pkey PRIMARY KEY (version);
ALTER TABLE ONLY tavolata.mail
    ADD CONSTRAINT mail_pkey PRIMARY KEY (recipient, id);
ALTER TABLE ONLY tavolata.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY tavolata.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (code);
CREATE INDEX tables_owner_idx ON tavolata.tables USING btree (owner);
ALTER TABLE ONLY tavolata.entries
    ADD CONSTRAINT entries_code_fkey FOREIGN KEY (code) REFERENCES tavolata.tables(code) ON DELETE CASCADE;
ALTER TABLE ONLY tavolata.tables
    ADD CONSTRAINT tables_owner_fkey FOREIGN KEY (owner) REFERENCES tavolata.nodes(id) ON DELETE SET NULL;
